"""Views to words and pictures. Pure functions."""
