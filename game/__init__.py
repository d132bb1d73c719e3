"""Spellendoos. Every module here is internal: the public surface is the command line, the protocol and the files."""

__version__ = "1.0.0"
