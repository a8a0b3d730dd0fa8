-- Runs on SQLite and PostgreSQL alike. Times are milliseconds since 1970.

create table players (
  id   text primary key,
  name text not null
);

insert into players (id, name) values
  ('computer-1', 'Computer 1'), ('computer-2', 'Computer 2'), ('computer-3', 'Computer 3'),
  ('computer-4', 'Computer 4'), ('computer-5', 'Computer 5');

-- A player has a token for each device. Tokens and transfer codes are kept only as SHA-256.
create table tokens (
  hash      text primary key,
  player_id text not null references players (id)
);

create table transfers (
  player_id  text primary key references players (id),
  hash       text not null unique,
  expires_at bigint not null
);

-- What lists and timers need to know of a game. All but `listed` follows from its events.
create table games (
  id                text primary key,
  listed            boolean not null,
  rule              text not null,
  size              integer not null,
  opening           text not null,
  initial_seconds   integer,
  increment_seconds integer,
  created_at        bigint not null,
  status            text not null,
  black_id          text,
  white_id          text,
  winner            text,
  reason            text,
  -- These change with every move, and so are in no index.
  version           integer not null,
  turn              text,
  plies             integer not null,
  wake_at           bigint, -- on the service clock
  updated_at        bigint not null
);

create index open_games on games (status, created_at) where status <> 'over';
create index games_of_black on games (black_id, status);
create index games_of_white on games (white_id, status);

-- The games themselves. `event` is JSON, and its time is on the service clock.
create table events (
  game_id text not null,
  version integer not null,
  event   text not null,
  primary key (game_id, version)
);

create table chat (
  game_id   text not null,
  id        integer not null,
  room      text not null,
  player_id text not null references players (id),
  line      text not null,
  primary key (game_id, id)
);

-- Quick match: who is looking for which kind of game, and the game once there is one.
create table seeks (
  player_id text primary key references players (id),
  settings  text not null,
  seen_at   bigint not null,
  game_id   text
);

-- One row. Service time is wall time less `paused_ms`, the sum of all outages.
create table service_clock (
  beat_at   bigint,
  paused_ms bigint not null
);

insert into service_clock (beat_at, paused_ms) values (null, 0);
