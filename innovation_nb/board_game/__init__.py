"""Age of Innovation, the board game, with its expansion Future & Past."""
