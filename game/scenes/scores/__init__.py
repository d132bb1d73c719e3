"""The scores: everyone's results, and the tally of all throws."""
