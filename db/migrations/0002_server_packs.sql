-- The components that a server's new tables of a game start with, in place of the built-in ones.
CREATE TABLE server_packs (
    guild_id bigint NOT NULL,
    game text NOT NULL,
    pack text NOT NULL REFERENCES packs,
    PRIMARY KEY (guild_id, game)
);
