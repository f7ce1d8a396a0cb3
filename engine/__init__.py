"""The rules of Five-Card Stud and its variants. No I/O, no clock and no randomness of its own."""
