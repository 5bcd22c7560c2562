"""The engine: the state of a game, and all that can change it."""
