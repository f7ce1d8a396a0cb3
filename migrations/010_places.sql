-- Each night's channel, and the places of a scheduled tournament.

-- Whoever can see this channel may see the night's results. NULL in older ones.
ALTER TABLE nights ADD COLUMN channel_id INTEGER;

CREATE TABLE places (
    night_id  INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    place     INTEGER NOT NULL,  -- the best of those shared, in a tie
    PRIMARY KEY (night_id, member_id)
) STRICT, WITHOUT ROWID;

-- In older tournaments, by the deal in which each player lost their last chip, then by its stack.
INSERT INTO places
SELECT night_id, member_id,
       rank() OVER (PARTITION BY night_id ORDER BY out_in DESC NULLS FIRST, stack DESC)
FROM (SELECT night_id, member_id,
             max(CASE WHEN stack + net = 0 THEN deals.id END) AS out_in,
             max(CASE WHEN stack + net = 0 THEN stack END) AS stack
      FROM nights JOIN deals ON night_id = nights.id JOIN hands ON deal_id = deals.id
      WHERE tournament AND member_id IS NOT NULL GROUP BY night_id, member_id);
