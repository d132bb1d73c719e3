"""Everything that is kept in TOML files. No pygame."""
