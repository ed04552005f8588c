-- Orders that a person keeps for reuse, as typed text. `prompt` is the title of what they answer.
CREATE TABLE saved_orders (
    person bigint NOT NULL,
    game text NOT NULL,
    -- The name without case, accents or punctuation.
    key text NOT NULL,
    name text NOT NULL,
    prompt text NOT NULL,
    orders text NOT NULL,
    PRIMARY KEY (person, game, key)
);

-- Notes are their writer's alone: a substitute does not read them.
CREATE TABLE notes (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    table_id bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat text NOT NULL,
    person bigint NOT NULL,
    turn integer NOT NULL,
    text text NOT NULL
);
CREATE INDEX notes_by_seat ON notes (table_id, seat, id);
