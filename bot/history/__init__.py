"""Finished deals: reading them back, and exporting them."""
