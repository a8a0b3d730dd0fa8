-- An account is a player whose name is unique. `name_key` is that name folded, and null for a guest.
alter table players add column name_key text;
alter table players add column bot boolean not null default false;
alter table players add column silenced_until bigint not null default 0;
alter table players add column banned_until bigint not null default 0;
create unique index usernames on players (name_key) where name_key is not null;

create table accounts (
  player_id     text primary key references players (id),
  password_hash text not null, -- Argon2id, as a PHC string
  recovery_hash text not null,
  created_at    bigint not null
);

-- `address_hash` is keyed with the operator's token, and cleared when it is old.
alter table tokens add column device text not null default '';
alter table tokens add column seen_at bigint;
alter table tokens add column address_hash text;
create index tokens_of_player on tokens (player_id);
create index tokens_with_address on tokens (seen_at) where address_hash is not null;

create table barred_addresses (
  hash       text primary key,
  player_id  text not null,
  expires_at bigint not null
);

create table blocks (
  player_id  text not null references players (id),
  blocked_id text not null references players (id),
  primary key (player_id, blocked_id)
);
create index blocks_of_blocked on blocks (blocked_id);

alter table seeks add column rated boolean not null default false;
alter table games add column rated boolean not null default false;
create index public_games_of_black on games (black_id, over_at desc, id) where listed or rated;
create index public_games_of_white on games (white_id, over_at desc, id) where listed or rated;

-- A line that is erased or too old keeps its row, without text or time, so that ids never repeat.
alter table chat add column said_at bigint;
update chat set said_at = (select updated_at from games where games.id = chat.game_id);
create index chat_of_player on chat (player_id) where said_at is not null;
create index chat_by_age on chat (said_at) where said_at is not null;

-- The games whose end a feature has yet to hear of.
create table endings (
  feature  text not null,
  game_id  text not null,
  ended_at bigint not null,
  primary key (feature, game_id)
);

create table ratings (
  player_id    text not null references players (id),
  rule         text not null,
  rating       double precision not null,
  deviation    double precision not null,
  volatility   double precision not null,
  played_at    bigint not null,
  black_wins   integer not null,
  black_draws  integer not null,
  black_losses integer not null,
  white_wins   integer not null,
  white_draws  integer not null,
  white_losses integer not null,
  primary key (player_id, rule)
);
create index active_ratings on ratings (rule, played_at);

-- `number` counts a player's rated games under one rule, from 1. Ratings are rounded, as shown.
create table rating_changes (
  player_id     text not null references players (id),
  rule          text not null,
  number        integer not null,
  game_id       text not null,
  played_at     bigint not null,
  rating_before integer not null,
  rating_after  integer not null,
  provisional   boolean not null,
  primary key (player_id, rule, number)
);
create unique index rating_changes_of_game on rating_changes (game_id, player_id);

-- Open reports. `game_id` is empty for one about no game.
create table reports (
  id          text primary key,
  reporter_id text not null references players (id),
  player_id   text not null references players (id),
  game_id     text not null,
  reason      text not null,
  note        text not null,
  created_at  bigint not null,
  unique (reporter_id, player_id, game_id)
);
create index reports_by_age on reports (created_at, id);
create index reports_of_player on reports (player_id);

-- The chat as the reporter saw it, which a flood of later lines cannot push out.
create table reported_chat (
  report_id text not null references reports (id) on delete cascade,
  id        integer not null,
  player_id text not null references players (id),
  line      text not null,
  primary key (report_id, id)
);
create index reported_chat_of_player on reported_chat (player_id);

create table operator_log (
  id        text primary key,
  done_at   bigint not null,
  type      text not null,
  player_id text not null,
  note      text not null
);
create index operator_log_by_age on operator_log (done_at desc, id);
