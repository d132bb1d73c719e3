"""The painted boards and their animated view. They know no screen."""
