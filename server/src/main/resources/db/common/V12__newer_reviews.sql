-- Earlier reviews did not check the moves that they recommended. Their ids are no longer asked for,
-- and a review is worked out again when it is next wanted.
delete from reviews;
