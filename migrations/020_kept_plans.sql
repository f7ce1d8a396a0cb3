-- The settings that each night was played with, as JSON, for `Run it again`.
CREATE TABLE night_plans (
    night_id INTEGER PRIMARY KEY REFERENCES nights,
    guild_id INTEGER NOT NULL,
    plan     TEXT NOT NULL
) STRICT;
