"""Computer players, the Solo solver and the worker that runs them. No pygame."""
