-- How many deals a cash night's advertised length came to. A player scores with a third of them.
-- NULL in older nights, which go by the most deals that any table or player had.
ALTER TABLE nights ADD COLUMN length INTEGER;

-- The table options of a league's latest night, as JSON. Its final starts from them.
ALTER TABLE leagues ADD COLUMN options TEXT;

-- Those whom a league's creator has let run it too.
CREATE TABLE league_hosts (
    league_id INTEGER NOT NULL REFERENCES leagues,
    member_id INTEGER NOT NULL REFERENCES members,
    guild_id  INTEGER NOT NULL,
    PRIMARY KEY (league_id, member_id)
) STRICT, WITHOUT ROWID;

-- A ban now keeps its member off the standings, so each that runs out gets a timer.
INSERT INTO records (kind, guild_id, open, due_at)
SELECT 'ban timer', guild_id, 1, CAST(until AS INTEGER) + 1 FROM bans WHERE until IS NOT NULL;

UPDATE records
SET state = json_object('version', 7, 'id', id, 'guild_id', guild_id, 'channel_id', 0,
                        'due_at', due_at)
WHERE kind = 'ban timer';
