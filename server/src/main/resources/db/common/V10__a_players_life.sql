-- `kept_name` is an erased player's name, while a sanction or an open report needs it. `renamed`
-- says that the player has yet to read that the operator has changed their name.
alter table players add column ban_cause text;
alter table players add column kept_name text;
alter table players add column renamed boolean not null default false;
create index players_with_kept_name on players (id) where kept_name is not null;

-- The names that nobody else may take, nor one that looks alike. All three forms are hashed.
-- `taken_at` is null for an account's own name, and otherwise when the operator took the name away.
-- The server adds the names of older accounts when it starts, since SQL cannot fold them.
create table held_names (
  player_id       text not null references players (id),
  name_hash       text not null,
  skeleton        text not null,
  folded_skeleton text not null,
  taken_at        bigint,
  primary key (player_id, name_hash)
);
create index held_names_by_name on held_names (name_hash);
create index held_names_by_skeleton on held_names (skeleton);
create index held_names_by_folded_skeleton on held_names (folded_skeleton);

-- The site's cookie holds a secret of its own, which is no token. `bearer` is false for a token that
-- an earlier release put into the cookie itself.
alter table tokens add column cookie_hash text;
alter table tokens add column bearer boolean not null default true;
create unique index cookies on tokens (cookie_hash) where cookie_hash is not null;

-- Where the devices that have been signed out were last used.
create table past_addresses (
  player_id text not null references players (id),
  hash      text not null,
  seen_at   bigint not null,
  primary key (player_id, hash)
);

-- Two players can be barred at one address, each for a term of their own.
alter table barred_addresses rename to earlier_bars;
create table barred_addresses (
  hash       text not null,
  player_id  text not null references players (id),
  expires_at bigint not null,
  primary key (hash, player_id)
);
insert into barred_addresses select hash, player_id, expires_at from earlier_bars;
drop table earlier_bars;
create index bars_of_player on barred_addresses (player_id);

-- The code that the last recovery used, so that a recovery whose answer was lost can be repeated.
alter table accounts add column spent_recovery_hash text;

alter table operator_log add column hours integer;
alter table operator_log add column cause text;
update operator_log set type = 'lift-' || type
where type in ('silence', 'ban', 'bar-address') and note like '0 h.%';

-- When the second player sat down, in a game that had to wait for one.
alter table games add column joined_at bigint;

-- What a search was for, if it ended because its player did not come to their game.
alter table ended_seeks add column missed_settings text;
alter table ended_seeks add column rated boolean not null default false;
