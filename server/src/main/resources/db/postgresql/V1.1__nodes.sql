-- Who is connected to which node. The nodes write this again after a crash, so it is not logged.

create unlogged table nodes (
  id      text primary key,
  seen_at bigint not null
);

create unlogged table presence (
  game_id  text not null,
  node_id  text not null,
  players  text not null, -- ids, separated by spaces
  watchers integer not null,
  primary key (game_id, node_id)
);

-- Room for a row's next version on its own page, so that a move touches no index of `games`.
alter table games set (fillfactor = 70);
