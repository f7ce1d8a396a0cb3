-- Hands of different rankings cannot be compared, nor can win rates at different limits.
-- `best` stays the best high hand, and `big_bets` those of fixed and spread limit.
ALTER TABLE totals ADD COLUMN best_low INTEGER NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN best_soko INTEGER NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN pot_limit_deals INTEGER NOT NULL DEFAULT 0;  -- of the cash deals
ALTER TABLE totals ADD COLUMN pot_limit_bets REAL NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN no_limit_deals INTEGER NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN no_limit_bets REAL NOT NULL DEFAULT 0;

-- The actions that a player did not choose, as JSON: each one's index, and its cause. Or NULL.
ALTER TABLE deals ADD COLUMN unchosen TEXT;
