-- Members who are kept from every table of a server. By their mark, so a ban outlasts erasure.
CREATE TABLE bans (
    guild_id INTEGER NOT NULL,
    mark     TEXT NOT NULL,
    until    REAL,  -- NULL: until it is lifted
    reason   TEXT NOT NULL,
    PRIMARY KEY (guild_id, mark)
) STRICT, WITHOUT ROWID;
