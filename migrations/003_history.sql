-- Finished deals, and what each member brought to a table and took from it.

-- Rules, stacks, deck and actions replay a deal. The outcome is kept too, so that a later change
-- to the engine cannot rewrite it.
CREATE TABLE deals (
    id         INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    kind       TEXT NOT NULL,  -- cash, practice or tournament
    table_id   INTEGER NOT NULL,
    night_id   INTEGER,
    rules      TEXT NOT NULL,
    deck       BLOB NOT NULL,
    secret     BLOB NOT NULL,  -- salts the seal
    seal       TEXT NOT NULL,
    actions    TEXT NOT NULL,
    result     TEXT NOT NULL,
    pot        INTEGER NOT NULL,
    started_at REAL NOT NULL,
    ended_at   REAL NOT NULL,
    UNIQUE (guild_id, number)
) STRICT;

CREATE INDEX deals_by_table ON deals (table_id);
CREATE INDEX deals_by_night ON deals (night_id) WHERE night_id IS NOT NULL;

CREATE TABLE hands (
    deal_id   INTEGER NOT NULL REFERENCES deals,
    seat      INTEGER NOT NULL,
    member_id INTEGER REFERENCES members,
    computer  TEXT,              -- a computer player's name, in place of a member
    stack     INTEGER NOT NULL,  -- at the start
    net       INTEGER NOT NULL,
    cards     INTEGER NOT NULL,  -- how many were dealt to it, 2 to 5
    showdown  INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    shown     INTEGER,           -- its strength, if it was shown by the rules or by choice
    PRIMARY KEY (deal_id, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE sittings (
    holder_id  INTEGER NOT NULL,  -- the table or tournament
    member_id  INTEGER NOT NULL REFERENCES members,
    guild_id   INTEGER NOT NULL,
    night_id   INTEGER,
    started_at REAL NOT NULL,
    ended_at   REAL,              -- NULL while seated
    bought     INTEGER NOT NULL,
    cashed     INTEGER NOT NULL DEFAULT 0,
    left_with  INTEGER,           -- the latest cash-out
    PRIMARY KEY (holder_id, member_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX sittings_by_night ON sittings (night_id) WHERE night_id IS NOT NULL;
