-- Quick match. A player has at most one search that has not ended. One that has ended stays for an
-- hour, so that a late copy of its request starts nothing.
create table searches (
  player_id  text not null,
  id         text not null,
  state      text not null, -- waiting, matched, missed or ended
  settings   text,          -- null if it was cancelled before its request came
  rated      boolean not null default false,
  rating     integer not null default 0,
  started_at bigint not null default 0,
  seen_at    bigint not null,
  game_id    text,
  arrival    text,          -- awaited, arrived or absent, until the game stands or is called off
  due_at     bigint,        -- for the arrival, on the service clock
  primary key (player_id, id)
);
create index current_searches on searches (player_id) where state <> 'ended';
create index waiting_searches on searches (seen_at) where state = 'waiting';
create index arriving_searches on searches (game_id) where arrival is not null;

insert into searches (player_id, id, state, settings, rated, rating, started_at, seen_at, game_id)
select player_id, id, case when game_id is null then 'waiting' else 'matched' end,
       settings, rated, rating, started_at, seen_at, game_id
from seeks;

insert into searches (player_id, id, state, settings, rated, seen_at, game_id)
select player_id, id, case when missed_settings is null then 'ended' else 'missed' end,
       missed_settings, rated, ended_at, game_id
from ended_seeks e
where not exists (select 1 from seeks s where s.player_id = e.player_id and s.id = e.id);

update searches set (arrival, due_at) =
  (select a.state, a.due_at from arrivals a
   where a.game_id = searches.game_id and a.player_id = searches.player_id)
where game_id is not null;

drop table seeks;
drop table ended_seeks;
drop table arrivals;
