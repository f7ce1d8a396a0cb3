-- A night's announcement and reminder are now deleted once they are no longer true.

UPDATE posts SET fleeting = 1
WHERE (key = 'announcement' OR key GLOB 'reminder *')
  AND record_id IN (SELECT id FROM records WHERE kind = 'night');
