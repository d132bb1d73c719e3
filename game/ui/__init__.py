"""Window, devices, widgets, art, text and sound. Knows no game."""
