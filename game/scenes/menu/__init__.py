"""The game-select menu."""
