-- A slow game rests until its deadline. `remind_at` is when its player on move is to be reminded,
-- on the service clock, and null once that is done.
alter table games add column days_per_move integer;
alter table games add column remind_at bigint;
create index games_to_remind on games (remind_at) where remind_at is not null;
create index slow_listings on games (days_per_move, rule, size, created_at)
where listed and status = 'waiting' and days_per_move is not null;

-- A search for a slow game needs no sign of life, so while it waits its `seen_at` is days ahead.
alter table searches add column slow boolean not null default false;

-- A row is a player's replies in one game. `moves` is the position that they start from.
create table conditional_moves (
  game_id   text not null,
  player_id text not null,
  moves     text not null,
  lines     text not null,
  primary key (game_id, player_id)
);
create index conditional_moves_of_player on conditional_moves (player_id);

-- On the service clock, so that an outage uses up no days.
create table days_off (
  player_id text not null references players (id),
  starts_at bigint not null,
  ends_at   bigint not null,
  primary key (player_id, starts_at)
);
