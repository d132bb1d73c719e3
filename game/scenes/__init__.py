"""The screens, and the loop that switches between them. Holds no rules."""
