"""What members and admins do with wallets."""
