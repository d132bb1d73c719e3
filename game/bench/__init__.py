"""Benchmarks, and the tools that make the shipped tables, weights and levels."""
