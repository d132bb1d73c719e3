"""Spellenavond: who plays and what, the scoreboard between rounds, and the podium."""
