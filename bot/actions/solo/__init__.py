"""What a member plays alone: private practice and the daily challenge."""
