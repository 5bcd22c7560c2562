"""The card game's half of `outcomes`, `odds`, `compare` and `look_up`."""
