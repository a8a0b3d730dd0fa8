-- What first tries have taught about a puzzle. One without a row has the catalogue's estimate.
create table learned_puzzle_ratings (
  puzzle_id  text primary key,
  rating     double precision not null,
  deviation  double precision not null,
  volatility double precision not null
);

-- Whether a puzzle that was not solved at the first try has been solved on a retry.
alter table puzzle_results add column mended boolean not null default false;
create index puzzle_history on puzzle_results (player_id, played_at desc, puzzle_id);

-- Null for those that were made before puzzles had themes.
alter table own_puzzles add column motif text;

create index recent_public_games on games (over_at desc, id) where (listed or rated) and over_at is not null;
