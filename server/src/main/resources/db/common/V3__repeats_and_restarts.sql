-- The sender's own name for a line of chat, so that a line which is sent again is stored once.
alter table chat add column ref text;

-- After a restart, the service clock stands still until this wall time.
alter table service_clock add column held_until bigint not null default 0;
