"""What both games share: moves, events, the history tree, views and saved games."""
