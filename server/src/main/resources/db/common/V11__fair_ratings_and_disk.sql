-- Who a rated game was against, and its `outcome`: 1 for a win, 0 for a draw and -1 for a loss.
-- The opponent is null in an old game that counted although one side never moved.
alter table rating_changes add column opponent_id text;
alter table rating_changes add column outcome integer not null default 0;
alter table rating_changes add column refunded boolean not null default false;

update rating_changes
set opponent_id = case when g.black_id = player_id then g.white_id else g.black_id end,
    outcome = case
      when g.winner is null then 0
      when (g.winner = 'black') = (g.black_id = player_id) then 1
      else -1
    end
from games g
where g.id = game_id and g.plies >= 2;

create index rating_changes_by_opponent on rating_changes (opponent_id, player_id, rule, played_at);

-- `opponents` counts the different people, not bots, in the player's rated games under the rule.
-- `refund` is the points that the latest ban of a cheating opponent gave back.
alter table ratings add column opponents integer not null default 0;
alter table ratings add column refund integer not null default 0;
alter table ratings add column refunded_at bigint not null default 0;

update ratings set opponents = (
  select count(distinct c.opponent_id)
  from rating_changes c join players p on p.id = c.opponent_id
  where c.player_id = ratings.player_id and c.rule = ratings.rule and not p.bot
);

-- `address_group` is 16 bits of a hash of the address that saved the study last.
alter table studies rename column characters to bytes;
alter table studies add column address_group text;
update studies set bytes = octet_length(sgf);

create index studies_by_address on studies (address_group, updated_at, bytes);

-- Deleting an idle guest has the database look for rows that refer to them.
create index chat_by_player on chat (player_id);
