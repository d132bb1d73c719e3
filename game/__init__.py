"""Spellendoos. docs/architecture.md says which of these modules are public."""

__version__ = "1.0.0"
