"""Prints digests of seeded games, which must be the same on the compiled and the pure build."""

from hashlib import sha256

from card_tables import random_steps

from innovation_nb import AgeOfInnovation, Innovation
from innovation_nb.bots import Search, choose_move, hint

for kind in (Innovation, AgeOfInnovation):
    for seed in range(12):
        game = kind(players=2 + seed % 3, seed=seed)
        told = [repr(game.playout(seed + 100))]
        for number, events in enumerate(random_steps(game, seed)):
            told.append(str(events))
            if number % 100 == 50 and not game.is_over:
                told.append(str(choose_move(Search(iterations=20), game, seed)))
                if number == 50 and seed < 4:
                    told.append(str(list(hint(game, 1000, seed))))
        told.append(repr(game.position()))
        print(kind.title, seed, sha256("\n".join(told).encode()).hexdigest())
