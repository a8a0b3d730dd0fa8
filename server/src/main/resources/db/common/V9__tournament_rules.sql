alter table tournaments add column description text not null default '';
alter table tournaments add column entry_code text;
alter table tournaments add column cycles integer not null default 1;
alter table tournaments add column started_at bigint;
-- Set from when a round is due until it starts. A tournament does not end by itself in a pause.
alter table tournaments add column pause text;
-- What a round that is due waits for.
alter table tournaments add column waiting text;

update tournaments set started_at = dated_at where round > 0;
update tournaments set pause = 'usual' where round > 0 and ending is null and exists
  (select 1 from pairings p where p.tournament_id = tournaments.id and p.round > tournaments.round);

-- For seeding: an account's when they entered, or the organiser's word at real boards.
alter table entrants add column rating integer;
-- 0 while active, and otherwise larger the later they left. The earlier of two leavers forfeits.
alter table entrants add column departure integer not null default 0;

update entrants set departure = 1 + coalesce(
  (select max(p.round) from pairings p where p.tournament_id = entrants.tournament_id
     and entrants.player_id in (p.first_id, p.second_id)), 0)
where state <> 'active';

-- What the game itself gave, once it is over. `outcome` differs if the organiser has set it.
alter table pairings add column game_outcome text;

update pairings set game_outcome =
  (select case
      when g.winner is null then 'draw'
      when pairings.first_id = case g.winner when 'black' then g.black_id else g.white_id end
        then case g.reason when 'forfeit' then 'first-by-forfeit' else 'first' end
      else case g.reason when 'forfeit' then 'second-by-forfeit' else 'second' end
    end
   from games g where g.id = pairings.game_id and g.over_at is not null)
where game_id is not null;

-- What the organiser has settled of rounds that have not started. The rest is paired around it.
create table pairing_edits (
  tournament_id text not null references tournaments (id),
  round         integer not null,
  number        integer not null,
  first_id      text not null,
  second_id     text,
  outcome       text, -- only without a second player
  primary key (tournament_id, round, number)
);

-- An unlisted tournament's id is the key to it, so its games give the id to their players alone.
alter table games add column tournament_listed boolean not null default false;

update games set tournament_listed = true where id in
  (select p.game_id from pairings p join tournaments t on t.id = p.tournament_id where t.listed);
