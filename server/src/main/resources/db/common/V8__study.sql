-- What the engine has found out about a game. `id` is a hash of the moves.
create table reviews (
  id       text primary key,
  findings text not null,
  progress double precision not null,
  saved_at bigint not null
);

create index reviews_by_age on reviews (saved_at);

-- `sgf` comes last, so that a list need not read past it.
create table studies (
  id         text primary key,
  player_id  text not null references players (id),
  name       text not null,
  version    integer not null,
  characters integer not null,
  updated_at bigint not null,
  sgf        text not null
);

create index studies_of_player on studies (player_id, updated_at desc, id);

create table puzzle_ratings (
  player_id  text primary key references players (id),
  rating     double precision not null,
  deviation  double precision not null,
  volatility double precision not null,
  played_at  bigint not null,
  solved     integer not null,
  failed     integer not null
);

-- How a player's first try at a puzzle ended.
create table puzzle_results (
  player_id     text not null references players (id),
  puzzle_id     text not null,
  outcome       text not null,
  rating_change integer not null,
  played_at     bigint not null,
  primary key (player_id, puzzle_id)
);

-- The wins that players missed in their own games. `due_at` is null once one has been solved.
create table own_puzzles (
  id        text primary key,
  player_id text not null references players (id),
  game_id   text not null,
  rule      text not null,
  size      integer not null,
  rating    integer not null,
  moves     text not null,
  solution  text not null,
  due_at    bigint
);

create index own_puzzles_of_player on own_puzzles (player_id, due_at);

-- The games that have been searched for a player's missed wins.
create table searched_games (
  player_id text not null references players (id),
  game_id   text not null,
  primary key (player_id, game_id)
);
