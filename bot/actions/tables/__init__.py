"""What a member does at a table: take a seat, bring chips, play and practise."""
