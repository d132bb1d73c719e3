"""The Solo puzzle mode: the level map, the table with its coach, and the editor."""
