-- Gifts against ranks, each deal's channel, and purging a server.

ALTER TABLE servers RENAME COLUMN house TO settings;

-- Gifts made and not undone. They come off a member's winnings on a leaderboard.
ALTER TABLE totals ADD COLUMN given INTEGER NOT NULL DEFAULT 0;

INSERT INTO totals (member_id, given)
SELECT member_id, amount FROM entries AS gift JOIN accounts ON accounts.id = source
WHERE reason = 'gift' AND NOT EXISTS (SELECT 1 FROM entries
                                      WHERE guild_id = gift.guild_id AND key = 'undo:' || gift.number)
ON CONFLICT DO UPDATE SET given = given + excluded.given;

-- A grant or take that was meant for everyone, however many wallets it reached.
ALTER TABLE memos ADD COLUMN everyone INTEGER NOT NULL DEFAULT 0;
UPDATE memos SET everyone = 1 WHERE last > first AND reason IN ('grant', 'take');
CREATE INDEX memos_of_admins ON memos (guild_id, reason) WHERE reason != 'gift';

-- So that a mark goes with its server. NULL in older ones.
ALTER TABLE erasures ADD COLUMN guild_id INTEGER;

-- Whoever can see this channel may read the deal. NULL in older ones.
ALTER TABLE deals ADD COLUMN channel_id INTEGER;
CREATE INDEX deals_by_channel ON deals (guild_id, channel_id);
CREATE INDEX channels_of_deals ON deals (id, channel_id);

-- Which Discord application was last seen in each server, and when it was removed from there.
CREATE TABLE installs (
    guild_id       INTEGER PRIMARY KEY,
    application_id INTEGER NOT NULL,
    removed_at     REAL
) STRICT;

-- Servers whose data is being deleted, which takes many transactions.
CREATE TABLE purges (
    guild_id INTEGER PRIMARY KEY
) STRICT;

DROP TRIGGER entries_are_never_deleted;
CREATE TRIGGER entries_are_never_deleted BEFORE DELETE ON entries
WHEN OLD.guild_id NOT IN (SELECT guild_id FROM purges) BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;
