-- The players' names when the game ended, for its record; null until then. Games that are over
-- already get today's names, which are the nearest that are known.
alter table games add column black_name text;
alter table games add column white_name text;

update games set
  black_name = (select name from players where players.id = games.black_id),
  white_name = (select name from players where players.id = games.white_id)
where status = 'over';
