-- Whole nights in seasons, gifts against ranks, each deal's channel, and purging a server.

ALTER TABLE servers RENAME COLUMN house TO settings;

-- Where in the ledger each season after the first began, which places a gift in its season.
CREATE TABLE season_starts (
    guild_id    INTEGER NOT NULL,
    season      INTEGER NOT NULL,
    after_entry INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season)
) STRICT, WITHOUT ROWID;

-- Nothing says when an earlier season was closed, so each begins with its first sitting.
INSERT INTO season_starts
SELECT guild_id, season, (SELECT coalesce(max(number), 0) FROM entries
                          WHERE guild_id = begun.guild_id AND at < begun.at)
FROM (SELECT guild_id, season, min(started_at) AS at FROM sittings
      WHERE season > 1 AND night_id IS NOT NULL GROUP BY guild_id, season) AS begun;

INSERT OR IGNORE INTO season_starts
SELECT guild_id, season,
       (SELECT coalesce(max(number), 0) FROM entries WHERE guild_id = servers.guild_id)
FROM servers WHERE season > 1;

-- A night counts once it is over, whole, in one season.
CREATE TABLE season_nights (
    night_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    season   INTEGER NOT NULL
) STRICT;

CREATE INDEX nights_by_season ON season_nights (guild_id, season);

INSERT INTO season_nights
SELECT id, nights.guild_id, min(season) FROM nights JOIN sittings ON night_id = id
WHERE season IS NOT NULL GROUP BY id;

DROP INDEX sittings_by_member;
ALTER TABLE sittings DROP COLUMN season;
CREATE INDEX sittings_by_member ON sittings (member_id, ended_at);

-- Gifts made and not undone. They come off a member's winnings on a leaderboard.
ALTER TABLE standings ADD COLUMN given INTEGER NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN given INTEGER NOT NULL DEFAULT 0;

DELETE FROM standings;
INSERT INTO standings (guild_id, season, member_id, net, nights)
SELECT sittings.guild_id, season, member_id, sum(net), count(DISTINCT night_id)
FROM season_nights JOIN sittings USING (night_id) WHERE net IS NOT NULL
GROUP BY season, member_id;

INSERT INTO standings (guild_id, season, member_id, net, nights, given)
SELECT gift.guild_id,
       (SELECT coalesce(max(season), 1) FROM season_starts
        WHERE guild_id = gift.guild_id AND after_entry < gift.number),
       member_id, 0, 0, amount
FROM entries AS gift JOIN accounts ON accounts.id = source
WHERE reason = 'gift' AND NOT EXISTS (SELECT 1 FROM entries
                                      WHERE guild_id = gift.guild_id AND key = 'undo:' || gift.number)
ON CONFLICT DO UPDATE SET given = given + excluded.given;

INSERT INTO totals (member_id, given)
SELECT member_id, sum(given) FROM standings WHERE given GROUP BY member_id
ON CONFLICT DO UPDATE SET given = excluded.given;

-- A grant or take that was meant for everyone, however many wallets it reached.
ALTER TABLE memos ADD COLUMN everyone INTEGER NOT NULL DEFAULT 0;
UPDATE memos SET everyone = 1 WHERE last > first AND reason IN ('grant', 'take');
CREATE INDEX memos_of_admins ON memos (guild_id, reason) WHERE reason != 'gift';

-- Somebody who is erased with results in a season is ranked again only from the next.
ALTER TABLE erasures ADD COLUMN first_season INTEGER NOT NULL DEFAULT 1;
ALTER TABLE members ADD COLUMN first_season INTEGER NOT NULL DEFAULT 1;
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
