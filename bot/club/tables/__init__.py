"""A table: its seats, its deals and its clock."""
