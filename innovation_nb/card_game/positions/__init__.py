"""Setting a game up, and positions as plain data."""
