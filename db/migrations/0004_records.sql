-- `position` is the save that an entry was made in, and `receipt` its orders as they were read back.
ALTER TABLE log ADD position json, ADD receipt json;
