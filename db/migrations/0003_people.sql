-- Everyone who has held a seat. `person` is null for the computer, and `until` for the holder now.
CREATE TABLE tenures (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    table_id bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat text NOT NULL,
    person bigint,
    since timestamptz NOT NULL,
    until timestamptz
);
CREATE INDEX tenures_by_table ON tenures (table_id);
CREATE INDEX tenures_by_person ON tenures (person);

-- A person's own hours. `away_days` are those spent in `away_year`.
CREATE TABLE people (
    person bigint PRIMARY KEY,
    zone text,
    quiet_from time,
    quiet_to time,
    away_until timestamptz,
    away_days integer NOT NULL,
    away_year integer NOT NULL
);

-- What a seat has put to the others. The first seat in `agreed` is the proposer.
CREATE TABLE proposals (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    table_id bigint NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    motion text NOT NULL CHECK (motion IN ('pause', 'resume', 'rewind', 'draw', 'abandon')),
    turn integer,
    agreed text[] NOT NULL,
    at timestamptz NOT NULL
);

-- What a server's moderators have set. `time` is as /game new takes it.
CREATE TABLE servers (
    guild_id bigint PRIMARY KEY,
    channel_id bigint,
    role_id bigint,
    time text,
    timeout text,
    pinged_at timestamptz
);
