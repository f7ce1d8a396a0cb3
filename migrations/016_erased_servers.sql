-- Each time that a server's data was deleted, so that restoring an older copy cannot undo it.
CREATE TABLE erased_servers (
    mark  BLOB NOT NULL,  -- a hash of the server's id
    token BLOB NOT NULL,  -- random, since a server may play on and be erased again
    PRIMARY KEY (mark, token)
) STRICT, WITHOUT ROWID;

-- Servers that removed the bot before `installs` existed have no row there, and were never purged.
-- They belong to the one application that has played on this database. If there is none, or
-- several, 0 leaves them unclaimed.
INSERT INTO installs
SELECT guild_id,
       (SELECT iif(count(DISTINCT application_id) = 1, min(application_id), 0) FROM installs
        WHERE guild_id IN (SELECT guild_id FROM members)),
       NULL
FROM (SELECT guild_id FROM members UNION SELECT guild_id FROM servers
      UNION SELECT guild_id FROM records EXCEPT SELECT guild_id FROM installs);
