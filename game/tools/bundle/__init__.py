"""Builds and tries the download for the system that it runs on (docs/downloads.md)."""
