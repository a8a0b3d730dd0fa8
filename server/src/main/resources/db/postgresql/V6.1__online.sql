-- Who has a page or a feed open on which node. A node that dies takes its rows with it.
create unlogged table online (
  player_id text not null,
  node_id   text not null references nodes (id) on delete cascade,
  bot       boolean not null,
  primary key (player_id, node_id)
);
create index online_of_node on online (node_id);
