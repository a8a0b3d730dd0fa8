-- A slow game rests until its deadline. `remind_at` is when its player on move is to be reminded,
-- on the service clock, and null once that is done.
alter table games add column days_per_move integer;
alter table games add column remind_at bigint;
create index games_to_remind on games (remind_at) where remind_at is not null;
create index slow_listings on games (days_per_move, rule, size, created_at)
where listed and status = 'waiting' and days_per_move is not null;

-- A search for a slow game needs no sign of life, so while it waits its `seen_at` is days ahead.
alter table searches add column slow boolean not null default false;
