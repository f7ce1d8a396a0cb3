-- What a member plays alone.

-- A private game is no record: it has no timer and no post, and is read only when its player taps.
CREATE TABLE private_games (
    member_id INTEGER NOT NULL REFERENCES members,
    challenge INTEGER NOT NULL,  -- 0 for practice. A member has at most one of each
    table_id  INTEGER NOT NULL,
    played_at REAL NOT NULL,
    state     TEXT NOT NULL,
    PRIMARY KEY (member_id, challenge)
) STRICT;

-- A server's five hands of one day. They are kept out of deals, so no history or export has them.
CREATE TABLE challenges (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: buttons keep it
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    ends_at  REAL NOT NULL,
    hands    TEXT NOT NULL,
    erased   TEXT NOT NULL DEFAULT '',  -- the marks of those who saw its cards and were erased
    UNIQUE (guild_id, day)
) STRICT;

CREATE TABLE challenge_results (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    member_id    INTEGER NOT NULL REFERENCES members,
    points       INTEGER NOT NULL,  -- in hundredths, as a league's are
    over_par     INTEGER NOT NULL,
    streak       INTEGER NOT NULL,
    lines        TEXT NOT NULL,     -- how each hand was played
    PRIMARY KEY (member_id, challenge_id)
) STRICT;

CREATE INDEX results_by_challenge ON challenge_results (challenge_id, member_id, points);

-- What the coach found in a member's hand, as JSON: the cost of each bad habit, in big bets.
CREATE TABLE reviews (
    member_id INTEGER NOT NULL REFERENCES members,
    deal_id   INTEGER NOT NULL,
    costs     TEXT NOT NULL,
    PRIMARY KEY (member_id, deal_id)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER solo_play_is_erased AFTER UPDATE OF user_id ON members
WHEN NEW.user_id IS NULL BEGIN
    DELETE FROM private_games WHERE member_id = NEW.id;
    DELETE FROM challenge_results WHERE member_id = NEW.id;
    DELETE FROM reviews WHERE member_id = NEW.id;
END;

-- For the winnings of a week or a month.
CREATE INDEX cash_deals_by_time ON deals (guild_id, ended_at) WHERE kind = 'cash';
CREATE INDEX gifts_by_time ON entries (guild_id, at) WHERE reason = 'gift';
