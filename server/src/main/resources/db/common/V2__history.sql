-- Lets lists and timers pass over what is finished or idle. Both columns change only a few times in
-- a game's life, so a move still touches no index of `games`.

-- `updated_at` once the game is over, and null until then.
alter table games add column over_at bigint;

-- Until this time on the service clock, no timer looks at the game: 0 while it is being played, its
-- expiry while it waits for a player, and for ever while it is untimed and idle.
alter table games add column rests_until bigint not null default 0;

drop index open_games;
drop index games_of_black;
drop index games_of_white;

update games set over_at = updated_at where status = 'over';
update games set rests_until = wake_at where status = 'waiting';
update games set rests_until = 9223372036854775807
where status = 'playing' and wake_at is null
  and updated_at < (select beat_at from service_clock) - 3600000;

create index games_of_black on games (black_id, over_at desc, id);
create index games_of_white on games (white_id, over_at desc, id);
create index open_games on games (rests_until) where over_at is null;
create index challenges on games (created_at desc, id) where listed and status = 'waiting';
create index games_to_watch on games (created_at desc, id)
where listed and status = 'playing' and rests_until = 0;

create index chat_of_room on chat (game_id, room, id);
