"""Before a game: who plays, with which options, and the drawing of lots."""
