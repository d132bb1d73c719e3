"""A board with its pieces in any rectangle, and the animation of events on it."""
