-- One row for each open table and tournament lobby, so that the limits on them read no JSON.
CREATE TABLE slots (
    record_id INTEGER PRIMARY KEY,
    guild_id  INTEGER NOT NULL,
    pool      TEXT NOT NULL,
    member_id INTEGER  -- who opened it, unless a night or a tournament did
) STRICT;

INSERT INTO slots
SELECT id, guild_id, iif(instr(state, '"kind":"practice"'), 'practice', 'real'), NULL
FROM records WHERE kind = 'table' AND open;

CREATE TRIGGER slots_go_with_closing AFTER UPDATE OF open ON records WHEN NOT NEW.open BEGIN
    DELETE FROM slots WHERE record_id = NEW.id;
END;

CREATE TRIGGER slots_go_with_their_record AFTER DELETE ON records BEGIN
    DELETE FROM slots WHERE record_id = OLD.id;
END;
