"""The base game, in its first and third editions."""
