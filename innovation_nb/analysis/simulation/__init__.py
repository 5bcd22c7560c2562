"""Many games between bots, and their summaries."""
