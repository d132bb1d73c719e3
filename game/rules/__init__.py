"""The rules of the 21 games: plain Python, without pygame, clock, files or randomness."""
