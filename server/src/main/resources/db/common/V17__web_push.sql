-- One row: the key with which this server signs its messages, as PKCS #8 and X.509 in base64.
create table push_key (
  id          integer primary key,
  private_key text not null,
  public_key  text not null
);

-- `id` is a hash of the endpoint, and `service` its origin. `site` is the origin that the browser
-- knows this server by. Times are on the wall clock.
create table push_subscriptions (
  id         text primary key,
  session    text not null references tokens (hash) on delete cascade,
  player_id  text not null,
  endpoint   text not null,
  service    text not null,
  p256dh     text not null,
  auth       text not null,
  language   text not null,
  muted      text not null, -- kinds of notice, separated by spaces
  site       text,
  seen_at    bigint not null,
  held_until bigint not null default 0
);
create index push_subscriptions_of_player on push_subscriptions (player_id);
create index push_subscriptions_of_session on push_subscriptions (session);

-- What is still to be sent. A move only adds rows, and they refer to nothing, so no other write can
-- hold it up or make it fail.
create table notices (
  id              text primary key,
  subscription_id text not null,
  player_id       text not null,
  service         text not null,
  kind            text not null,
  game_id         text,
  ply             integer not null,
  tournament_id   text,
  tournament_name text,
  round           integer,
  due_at          bigint not null,
  attempts        integer not null default 0
);
create index due_notices on notices (due_at);
create index notices_of_player on notices (player_id);
