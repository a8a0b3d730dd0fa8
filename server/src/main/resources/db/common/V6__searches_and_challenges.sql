-- A search has an id, so that repeating or cancelling it is safe. `polled` marks one whose client
-- gave no id, and which therefore lives only while that client asks about it.
alter table seeks add column id text not null default 'earlier';
alter table seeks add column polled boolean not null default true;
alter table seeks add column rating integer not null default 0;
alter table seeks add column started_at bigint not null default 0;
update seeks set started_at = seen_at;
create index waiting_seeks on seeks (seen_at) where game_id is null;

-- Searches that were cancelled or replaced, so that a late copy of their request starts nothing.
create table ended_seeks (
  player_id text not null,
  id        text not null,
  game_id   text,
  ended_at  bigint not null,
  primary key (player_id, id)
);

-- The players of a game that the pool has just made, until both have come or it is called off.
create table arrivals (
  game_id   text not null,
  player_id text not null,
  state     text not null,
  due_at    bigint not null, -- on the service clock
  primary key (game_id, player_id)
);

-- The one player who may take the free seat of a challenge by name.
alter table games add column invited_id text;
create index invitations on games (invited_id, created_at desc)
where invited_id is not null and status = 'waiting';
