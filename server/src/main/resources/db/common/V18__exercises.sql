-- The studies that are set as exercises. Pupils play `color`, after `ply` moves of the main line.
create table exercises (
  study_id text primary key references studies (id) on delete cascade,
  color    text not null,
  ply      integer not null
);

-- Who has finished an exercise, and how it went the first time.
create table finishers (
  study_id    text not null references exercises (study_id) on delete cascade,
  player_id   text not null references players (id),
  mistakes    integer not null,
  finished_at bigint not null,
  primary key (study_id, player_id)
);

create index finishers_by_player on finishers (player_id);
