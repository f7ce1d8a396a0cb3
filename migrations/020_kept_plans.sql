-- The settings that each night was played with, as JSON, for `Run it again`.
CREATE TABLE night_plans (
    night_id INTEGER PRIMARY KEY REFERENCES nights ON DELETE CASCADE,
    plan     TEXT NOT NULL
) STRICT;
