-- Those of `players` who have the game in front of them.
alter table presence add column looking text not null default '';
