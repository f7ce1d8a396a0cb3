-- Leagues. A season is the league of the nights that name no other. Points are kept in
-- hundredths, like chips, so that one kind of score serves both.

CREATE TABLE leagues (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: buttons keep it
    guild_id    INTEGER NOT NULL,
    season      INTEGER,                      -- its number, if it is one
    name        TEXT NOT NULL DEFAULT '',
    scoring     TEXT NOT NULL DEFAULT 'chips',
    nights      INTEGER,                      -- it ends after so many
    best        INTEGER,                      -- only so many of a player's nights count
    host_id     INTEGER REFERENCES members,
    channel_id  INTEGER,                      -- where it was last scheduled
    zone        TEXT,                         -- and in which time zone
    open        INTEGER NOT NULL DEFAULT 1,
    after_entry INTEGER NOT NULL DEFAULT 0,   -- places a gift in its season
    UNIQUE (guild_id, season)
) STRICT;

-- A night counts once it is over, whole, in one league or in none.
CREATE TABLE league_nights (
    turn      INTEGER PRIMARY KEY,  -- the order in which they were counted
    night_id  INTEGER NOT NULL UNIQUE REFERENCES nights,
    league_id INTEGER NOT NULL REFERENCES leagues,
    guild_id  INTEGER NOT NULL,
    final     INTEGER NOT NULL      -- a final is no week, and scores nothing
) STRICT;

CREATE INDEX nights_by_league ON league_nights (league_id, final);

-- What a league's host changed by hand, and why.
CREATE TABLE corrections (
    league_id INTEGER NOT NULL REFERENCES leagues,
    number    INTEGER NOT NULL,  -- from 1 in each league
    guild_id  INTEGER NOT NULL,
    kind      TEXT NOT NULL,     -- adjust, void or remove
    member_id INTEGER REFERENCES members,
    night_id  INTEGER REFERENCES nights,
    amount    INTEGER NOT NULL,
    reason    TEXT NOT NULL,
    actor_id  INTEGER NOT NULL REFERENCES members,
    at        REAL NOT NULL,
    request   INTEGER NOT NULL,  -- so that a command which arrives twice acts once
    undone    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (league_id, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX corrections_by_member ON corrections (league_id, member_id, kind) WHERE NOT undone;

-- Somebody who is erased with results in a league is not ranked in it if they come back.
CREATE TABLE erased_players (
    mark      TEXT NOT NULL,
    league_id INTEGER NOT NULL REFERENCES leagues,
    guild_id  INTEGER NOT NULL,
    PRIMARY KEY (mark, league_id)
) STRICT, WITHOUT ROWID;

-- The last two tables keep standings from reading all of history. The audit works both out afresh.

-- Of the nights that count. In this order, a player's best nights come first.
CREATE TABLE scores (
    league_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    score     INTEGER NOT NULL,
    turn      INTEGER NOT NULL,
    place     INTEGER NOT NULL,
    PRIMARY KEY (league_id, member_id, score DESC, turn)
) STRICT, WITHOUT ROWID;

CREATE INDEX scores_by_turn ON scores (turn);

DROP TABLE standings;
CREATE TABLE standings (
    league_id   INTEGER NOT NULL REFERENCES leagues,
    member_id   INTEGER NOT NULL REFERENCES members,
    score       INTEGER NOT NULL DEFAULT 0,
    nights      INTEGER NOT NULL DEFAULT 0,
    wins        INTEGER NOT NULL DEFAULT 0,
    last_turn   INTEGER NOT NULL DEFAULT 0,  -- of their latest night
    before_last INTEGER NOT NULL DEFAULT 0,  -- their score without it
    adjusted    INTEGER NOT NULL DEFAULT 0,
    removed     INTEGER NOT NULL DEFAULT 0,
    given       INTEGER NOT NULL DEFAULT 0,  -- in a season, gifts made and not undone
    returned    INTEGER NOT NULL DEFAULT 0,  -- after being erased, and so not ranked
    PRIMARY KEY (league_id, member_id)
) STRICT, WITHOUT ROWID;

-- Each season so far. Nothing says when one was closed, so the next begins with its first sitting.
WITH RECURSIVE seasons (guild_id, season, open) AS (
    SELECT guild_id, coalesce(season, 1), 1
    FROM (SELECT guild_id FROM members UNION SELECT guild_id FROM servers)
    LEFT JOIN servers USING (guild_id)
    UNION ALL SELECT guild_id, season - 1, 0 FROM seasons WHERE season > 1
)
INSERT INTO leagues (guild_id, season, open) SELECT * FROM seasons ORDER BY guild_id, season;

UPDATE leagues SET after_entry = (SELECT coalesce(max(number), 0) FROM entries
                                  WHERE guild_id = leagues.guild_id)
WHERE season > 1;

UPDATE leagues SET after_entry = (SELECT coalesce(max(number), 0) FROM entries
                                  WHERE guild_id = leagues.guild_id AND at < begun.at)
FROM (SELECT guild_id, season, min(started_at) AS at FROM sittings
      WHERE season > 1 AND night_id IS NOT NULL GROUP BY guild_id, season) AS begun
WHERE (leagues.guild_id, leagues.season) = (begun.guild_id, begun.season);

-- A night that was split between two seasons goes to the first.
INSERT INTO league_nights (night_id, league_id, guild_id, final)
SELECT night_id, leagues.id, guild_id, 0
FROM (SELECT night_id, nights.guild_id, min(season) AS season, starts_at
      FROM nights JOIN sittings ON night_id = id GROUP BY id)
JOIN leagues USING (guild_id, season) ORDER BY starts_at, night_id;

INSERT INTO scores
SELECT league_id, member_id, sum(net), turn,
       coalesce(iif(winner_id, place, NULL), rank() OVER (PARTITION BY turn ORDER BY sum(net) DESC))
FROM league_nights JOIN sittings USING (night_id) LEFT JOIN places USING (night_id, member_id)
JOIN nights ON nights.id = night_id
WHERE net IS NOT NULL GROUP BY turn, member_id;

INSERT INTO standings (league_id, member_id, score, nights, wins, last_turn)
SELECT league_id, member_id, sum(score), count(*), sum(place = 1), max(turn)
FROM scores GROUP BY league_id, member_id;

UPDATE standings SET before_last = score - (
    SELECT score FROM scores
    WHERE (league_id, member_id, turn) = (standings.league_id, standings.member_id, last_turn));

INSERT INTO standings (league_id, member_id, given)
SELECT (SELECT max(id) FROM leagues WHERE guild_id = gift.guild_id AND after_entry < gift.number),
       member_id, amount
FROM entries AS gift JOIN accounts ON accounts.id = source
WHERE reason = 'gift' AND NOT EXISTS (SELECT 1 FROM entries
                                      WHERE guild_id = gift.guild_id AND key = 'undo:' || gift.number)
ON CONFLICT DO UPDATE SET given = given + excluded.given;

DROP INDEX sittings_by_member;
ALTER TABLE sittings DROP COLUMN season;
CREATE INDEX sittings_by_member ON sittings (member_id, ended_at);
ALTER TABLE servers DROP COLUMN season;
