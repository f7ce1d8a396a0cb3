-- A running process writes here while its gateway is up. A fresh row so shows that the gateway
-- and the database both work, which is what `fivestud health` asks.
CREATE TABLE pulses (
    shards TEXT PRIMARY KEY,  -- the process's FIVESTUD_SHARDS, or ''
    at     REAL NOT NULL
) STRICT;
