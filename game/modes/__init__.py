"""What a match, a puzzle, a night, a lesson and a kiosk keep and decide. No pygame."""
