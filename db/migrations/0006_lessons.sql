-- The tables that are lessons. `explained` gives, for each kind of decision, the prompt that
-- explained it. `closed` is set once the player has been told what to try next.
CREATE TABLE lessons (
    table_id bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    explained jsonb NOT NULL DEFAULT '{}',
    closed boolean NOT NULL DEFAULT false
);
