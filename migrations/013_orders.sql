-- So that an order for everyone can go through a server's members in steps, and be checked against
-- the fullest wallet before its first.
CREATE INDEX members_by_server ON members (guild_id);
CREATE INDEX wallets_by_balance ON accounts (guild_id, balance) WHERE kind = 'wallet';

-- So that an erasure reads no gift's memo.
CREATE INDEX memos_with_notes ON memos (guild_id) WHERE note != '';
