"""The review of a match, and the practice that it leads to."""
