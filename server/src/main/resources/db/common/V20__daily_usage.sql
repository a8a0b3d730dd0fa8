-- The site's totals when each day was last looked at. A day is written as 2026-03-01, in UTC.
create table daily_usage (
  day     text primary key,
  players bigint not null,
  games   bigint not null,
  bytes   bigint not null
);
