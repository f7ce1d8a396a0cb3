-- Scheduled nights that were played. Their sittings and deals carry the night's id.
CREATE TABLE nights (
    id         INTEGER PRIMARY KEY,  -- the id that its record had
    guild_id   INTEGER NOT NULL,
    name       TEXT NOT NULL,
    starts_at  REAL NOT NULL,
    day        TEXT NOT NULL,        -- in the session's own zone, as 2027-03-05
    tournament INTEGER NOT NULL,
    winner_id  INTEGER REFERENCES members  -- of a tournament that was played to its end
) STRICT;

CREATE INDEX nights_by_server ON nights (guild_id, starts_at);

-- Chips that a player cashed out and brought back within a night: on a move to another table, or
-- on returning to a game without rebuys. The sittings count them as bought; the results do not.
CREATE TABLE carried (
    night_id  INTEGER NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members,
    amount    INTEGER NOT NULL,
    PRIMARY KEY (night_id, member_id)
) STRICT, WITHOUT ROWID;
