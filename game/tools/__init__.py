"""Makers of what is shipped in `assets/`, `levels/` and `docs/`. No player needs them."""
