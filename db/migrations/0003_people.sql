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
