"""How good a position is: for each game, a hand-written and a learned evaluation."""
