-- Those who have chosen to be sent each map in words.
CREATE TABLE text_only (person bigint PRIMARY KEY);
