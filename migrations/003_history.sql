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
    checksum   INTEGER NOT NULL,  -- of the row, and of who sat where with what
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
    nth       INTEGER,           -- the member's cash deals so far
    running   INTEGER,           -- and their net over those
    PRIMARY KEY (deal_id, seat)
) STRICT, WITHOUT ROWID;

-- nth never falls, so this one index lists a member's deals and finds any point of their chart.
CREATE INDEX hands_by_member ON hands (member_id, nth, deal_id, running)
    WHERE member_id IS NOT NULL;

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
    net        INTEGER,           -- as of the latest cash-out
    season     INTEGER,           -- of the latest cash-out
    tournament INTEGER NOT NULL,
    PRIMARY KEY (holder_id, member_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX sittings_by_night ON sittings (night_id) WHERE night_id IS NOT NULL;
CREATE INDEX sittings_by_member ON sittings (member_id, season);

-- The sums below keep a leaderboard or a member's stats from reading all of history.
-- The audit works each of them out afresh.

-- Sittings at scheduled nights.
CREATE TABLE standings (
    guild_id  INTEGER NOT NULL,
    season    INTEGER NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members,
    net       INTEGER NOT NULL,
    nights    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, member_id)
) STRICT, WITHOUT ROWID;

-- Everything but practice.
CREATE TABLE totals (
    member_id     INTEGER PRIMARY KEY REFERENCES members,
    deals         INTEGER NOT NULL DEFAULT 0,
    stayed        INTEGER NOT NULL DEFAULT 0,  -- past the first round
    showdowns     INTEGER NOT NULL DEFAULT 0,
    showdowns_won INTEGER NOT NULL DEFAULT 0,
    best          INTEGER NOT NULL DEFAULT 0,  -- the strongest hand shown, or 0
    cash_deals    INTEGER NOT NULL DEFAULT 0,
    net           INTEGER NOT NULL DEFAULT 0,  -- in cash deals
    big_bets      REAL NOT NULL DEFAULT 0,     -- the same, each deal in its own big bets
    tournaments   INTEGER NOT NULL DEFAULT 0,
    prizes        INTEGER NOT NULL DEFAULT 0   -- less the fees
) STRICT;
