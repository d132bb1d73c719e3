"""Portable Draughts Notation: from a text to its games, from a game to a match, and back."""
