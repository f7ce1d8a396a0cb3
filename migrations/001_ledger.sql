-- Servers, members and the chip ledger. Amounts are hundredths of a chip; times are Unix seconds.

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    house    TEXT,                        -- the admins' settings, as JSON
    deals    INTEGER NOT NULL DEFAULT 0,  -- the number of the latest deal
    season   INTEGER NOT NULL DEFAULT 1
) STRICT;

-- Lasting rows name a member by this id alone, so an identity can be erased in one place.
CREATE TABLE members (
    id       INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id  INTEGER,
    name     TEXT NOT NULL,
    username TEXT NOT NULL,
    UNIQUE (guild_id, user_id)
) STRICT;

-- Who has been erased, so that coming back earns no second lot of starting chips. Nothing here
-- points to the member that they were.
CREATE TABLE erasures (
    mark        BLOB PRIMARY KEY,  -- a hash of the server's id and the user's
    refilled_on TEXT               -- the day of erasing, if its refill was already taken
) STRICT, WITHOUT ROWID;

-- Only the bank, which issues every chip, goes below zero.
CREATE TABLE accounts (
    id        INTEGER PRIMARY KEY,
    guild_id  INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    member_id INTEGER NOT NULL,  -- 0 where it is nobody's
    holder_id INTEGER NOT NULL,  -- the table or tournament, or 0
    balance   INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0 OR kind = 'bank'),
    UNIQUE (guild_id, kind, member_id, holder_id)
) STRICT;

CREATE TABLE entries (
    id           INTEGER PRIMARY KEY,
    guild_id     INTEGER NOT NULL,
    number       INTEGER NOT NULL,  -- from 1 in each server, with no gaps
    key          TEXT NOT NULL,     -- derived from the cause, so that a retry posts nothing twice
    source       INTEGER NOT NULL REFERENCES accounts,
    target       INTEGER NOT NULL REFERENCES accounts CHECK (target != source),
    amount       INTEGER NOT NULL CHECK (amount > 0),
    reason       TEXT NOT NULL,
    at           REAL NOT NULL,
    source_after INTEGER NOT NULL,
    target_after INTEGER NOT NULL,
    memo         INTEGER,           -- the first entry of its memo
    checksum     INTEGER NOT NULL,  -- lets the audit tell an edited row from its neighbours
    UNIQUE (guild_id, number),
    UNIQUE (guild_id, key)
) STRICT;

-- A wallet's history. Settlements never touch a wallet, so deals do not pay for these.
CREATE INDEX entries_by_source ON entries (source, number) WHERE reason NOT IN ('deal', 'rake');
CREATE INDEX entries_by_target ON entries (target, number) WHERE reason NOT IN ('deal', 'rake');
CREATE INDEX refills ON entries (target, amount) WHERE reason = 'daily refill';

-- Who ordered a run of entries, and why. Apart from them, so that a name in a note can be erased.
CREATE TABLE memos (
    guild_id INTEGER NOT NULL,
    first    INTEGER NOT NULL,
    last     INTEGER NOT NULL,
    reason   TEXT NOT NULL,
    actor_id INTEGER NOT NULL REFERENCES members,
    note     TEXT NOT NULL,
    PRIMARY KEY (guild_id, first)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER entries_move_chips AFTER INSERT ON entries BEGIN
    UPDATE accounts SET balance = balance - NEW.amount WHERE id = NEW.source;
    UPDATE accounts SET balance = balance + NEW.amount WHERE id = NEW.target;
END;

CREATE TRIGGER entries_are_never_edited BEFORE UPDATE ON entries BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

CREATE TRIGGER entries_are_never_deleted BEFORE DELETE ON entries BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;
