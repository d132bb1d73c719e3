"""The box as a kiosk: unattended, for one visitor after another."""
