-- Times are on the wall clock.
create table tournaments (
  id                 text primary key,
  name               text not null,
  organiser_id       text not null references players (id),
  listed             boolean not null,
  pairing_system     text not null,
  rounds             integer not null, -- 0 in a round robin
  settings           text not null,
  rated              boolean not null,
  passes             boolean not null,
  first_move_seconds integer not null,
  over_the_board     boolean not null,
  automatic          boolean not null,
  pause_seconds      integer not null,
  version            integer not null, -- counts every change to the tournament and its rows
  round              integer not null, -- the last that has started
  ending             text,
  starts_at          bigint,           -- when the next round starts, if that is set
  wake_at            bigint,           -- when some node must look at it
  dated_at           bigint not null   -- its set start, or else its creation or latest round
);

create index listed_tournaments on tournaments (dated_at desc, id) where listed;
create index tournaments_of_organiser on tournaments (organiser_id);
create index waking_tournaments on tournaments (wake_at) where wake_at is not null;

-- Someone whom the organiser added has a `name`, and an id that is no player's.
create table entrants (
  tournament_id text not null references tournaments (id),
  player_id     text not null,
  number        integer not null,
  name          text,
  state         text not null,
  primary key (tournament_id, player_id)
);

create index entrants_of_player on entrants (player_id);

-- The rows of the round after a tournament's `round` are a draft, which has no games yet.
create table pairings (
  tournament_id text not null references tournaments (id),
  round         integer not null,
  board         integer not null,
  first_id      text not null,
  second_id     text, -- null for a bye
  game_id       text,
  outcome       text,
  primary key (tournament_id, round, board)
);

create unique index pairings_of_game on pairings (game_id) where game_id is not null;
