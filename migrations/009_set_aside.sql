-- Records that could not be read, kept as they were for the operator to look into. Their chips
-- went back to the wallets when they were moved here.
CREATE TABLE set_aside (
    id       INTEGER PRIMARY KEY,  -- the one that it had in records
    kind     TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    state    TEXT NOT NULL,
    at       REAL NOT NULL
) STRICT;
