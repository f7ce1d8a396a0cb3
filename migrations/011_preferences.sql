-- What each member has had explained in practice, and who wants a ping when a table opens.

CREATE TABLE lessons (
    member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    lesson    TEXT NOT NULL,
    PRIMARY KEY (member_id, lesson)
) STRICT, WITHOUT ROWID;

CREATE TABLE table_pings (
    channel_id INTEGER NOT NULL,
    member_id  INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    pinged_at  REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (channel_id, member_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX table_pings_by_member ON table_pings (member_id);

CREATE TRIGGER preferences_are_erased AFTER UPDATE OF user_id ON members
WHEN NEW.user_id IS NULL BEGIN
    DELETE FROM lessons WHERE member_id = NEW.id;
    DELETE FROM table_pings WHERE member_id = NEW.id;
END;
