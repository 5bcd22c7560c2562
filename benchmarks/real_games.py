"""Knowledge, dealing by hand and importing. The logs are read from `shared` beside the checkout."""

from pathlib import Path
from random import Random
from statistics import median

from timing import milliseconds, show

from innovation_nb import Innovation, read_bga
from innovation_nb.core.dice import Dice

LOGS = Path(__file__).resolve().parents[2] / "shared" / "real-games" / "bga"
WORLDS = 20


def _worlds(game: Innovation, count: int) -> None:
    knowledge, dice = game.knowledge(game.to_move or 0), Dice(0)
    for _ in range(count):
        knowledge.world(dice)


def timings() -> dict[str, float]:
    times: dict[str, list[float]] = {}

    def note(label: str, time: float) -> None:
        times.setdefault(label, []).append(time)

    for seed in range(6):
        game, dice = Innovation(2 + seed % 3, seed), Random(seed)
        while not game.is_over:
            note("knowledge and its first world", milliseconds(_worlds, game, 1))
            if dice.random() < 0.1:
                knowledge, chance = game.knowledge(game.to_move or 0), Dice(0)
                knowledge.world(chance)
                label = "a world, in mid-action" if game.mid_action else "a world, between actions"
                for _ in range(WORLDS):
                    note(label, milliseconds(knowledge.world, chance))
            game.play(dice.choice(game.moves()))
        note("knowledge of a whole game, from scratch", milliseconds(_worlds, game.copy(), 1))
        game = Innovation(2 + seed % 3, deal_by_hand=True)
        while not game.is_over:
            note("a move dealt by hand", milliseconds(game.play, dice.choice(game.moves())))
    result = {label: median(each) for label, each in times.items()}
    if imports := [milliseconds(read_bga, path) for path in sorted(LOGS.glob("generated-*"))]:
        result |= {"read_bga": median(imports), "read_bga, the slowest log": max(imports)}
    return result


if __name__ == "__main__":
    show(timings())
