-- The lists are parted by spaces. A run of days is written as 2026-03-01/2026-03-07.
create table progress (
  player_id   text primary key references players (id),
  lessons     text not null,
  rungs       text not null,
  best_streak integer not null,
  days        text not null
);
