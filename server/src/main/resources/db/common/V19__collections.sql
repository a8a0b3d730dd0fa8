-- A deleted collection has no owner and no name, until its games have been cleared away.
create table collections (
  id         text primary key,
  player_id  text references players (id),
  name       text not null,
  shared     boolean not null,
  games      integer not null,
  bytes      bigint not null,
  updated_at bigint not null
);

create unique index collections_by_name on collections (player_id, name);

-- The explorer's games. `source` is 'site', 'player ' and a player's id, or a collection's id. Within
-- one, games are numbered from 0 without gaps, and never change. `opening` has two letters a move.
-- A game of this server has `game_id`, and its players' ids as `black` and `white`. An imported one
-- has names, and itself as `sgf`.
create table collected_games (
  source      text not null,
  number      integer not null,
  fingerprint bigint not null,
  rule        text not null,
  size        integer not null,
  opening     text not null,
  result      text not null,
  black       text not null,
  white       text not null,
  event       text not null,
  played_on   text not null,
  game_id     text,
  sgf         text,
  primary key (source, number)
);

create unique index collected_games_by_fingerprint on collected_games (source, fingerprint);

-- The last of the older games that the explorer has looked at. The row goes once it has seen them all.
create table explorer_backfill (
  after_id text not null
);

insert into explorer_backfill (after_id) values ('');
