"""A match between players, and the entering of moves. No pygame."""
