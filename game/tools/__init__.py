"""Makers of what is shipped in `assets/`. No player needs them."""
