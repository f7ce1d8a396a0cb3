"""What happens at the club: tables, the bank, history and nights. Knows no Discord."""
