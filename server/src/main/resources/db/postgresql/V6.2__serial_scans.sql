-- The planner cannot tell that few of the open games are awake, and would start worker processes to
-- find them. That takes ten milliseconds, and the scan itself a tenth of one.
alter table games set (parallel_workers = 0);
