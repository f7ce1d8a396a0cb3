-- Slow games, which are not woken after downtime, and the hours in which their clocks stand still.

-- Downtime that the game has yet to add to its clocks.
ALTER TABLE slots ADD COLUMN owed_s REAL NOT NULL DEFAULT 0;
-- Its messages show its present state, so it need not be drawn at start-up.
ALTER TABLE slots ADD COLUMN drawn INTEGER NOT NULL DEFAULT 0;

CREATE INDEX slots_by_pool ON slots (pool, guild_id);
CREATE INDEX slots_by_member ON slots (member_id, pool);
CREATE INDEX members_by_user ON members (user_id);

CREATE TRIGGER a_changed_record_is_not_drawn AFTER UPDATE OF state ON records BEGIN
    UPDATE slots SET drawn = 0 WHERE record_id = NEW.id AND drawn;
END;

CREATE TABLE quiet_hours (
    member_id  INTEGER PRIMARY KEY REFERENCES members ON DELETE CASCADE,
    start_hour INTEGER NOT NULL,
    end_hour   INTEGER NOT NULL,
    zone       TEXT NOT NULL
) STRICT;

CREATE TRIGGER quiet_hours_are_erased AFTER UPDATE OF user_id ON members
WHEN NEW.user_id IS NULL BEGIN
    DELETE FROM quiet_hours WHERE member_id = NEW.id;
END;
