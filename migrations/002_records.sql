-- What is going on now: tables, tournaments and nights. Each is read and written whole, as JSON,
-- with its one timer beside it. The row is deleted a while after the thing has closed.
CREATE TABLE records (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: history and buttons keep it
    kind       TEXT NOT NULL,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL DEFAULT 0,         -- 0 while a table waits for its thread
    open       INTEGER NOT NULL DEFAULT 0,
    due_at     REAL,
    state      TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE INDEX records_by_server ON records (guild_id, kind, channel_id);
CREATE UNIQUE INDEX one_table_per_channel ON records (channel_id)
    WHERE kind = 'table' AND open AND channel_id != 0;

-- The messages that show a record, so that a restart edits them instead of posting again.
CREATE TABLE posts (
    record_id  INTEGER NOT NULL,
    key        TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    fleeting   INTEGER NOT NULL,  -- deleted once the record no longer calls for it
    PRIMARY KEY (record_id, key)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER posts_go_with_their_record AFTER DELETE ON records BEGIN
    DELETE FROM posts WHERE record_id = OLD.id;
END;

-- Each use of disconnect protection, for the daily allowance.
CREATE TABLE protections (
    member_id INTEGER NOT NULL REFERENCES members,
    at        REAL NOT NULL
) STRICT;

CREATE INDEX protections_by_member ON protections (member_id, at);
