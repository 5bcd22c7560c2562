"""Proofs of forced wins and other goals. `solve` is in `innovation_nb.bots.solving`."""
