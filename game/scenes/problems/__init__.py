"""The screens of the problems."""
