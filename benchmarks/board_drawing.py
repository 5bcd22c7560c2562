"""Drawing the board game, and one click in each of its workbenches."""

import random
from collections.abc import Callable

from timing import milliseconds, show

from innovation_nb import AgeOfInnovation, position_editor, reach_picture, time_travel_lab


def _late_game() -> AgeOfInnovation:
    """Five players in round 6, who started rich and built whenever they could."""
    players = [{"coins": 150, "tools": 70, "scholars": 3} for _ in range(5)]
    game, dice = AgeOfInnovation.from_position({"players": players}, seed=1), random.Random(1)
    while game.round < 6 or game.mid_action:
        moves = game.moves()
        game.play(dice.choice([m for m in moves if m.kind in ("build", "upgrade")] or moves))
    return game


def timings() -> dict[str, float]:
    large = _late_game()
    example, late_lab = time_travel_lab(), time_travel_lab(large)
    empty, full = position_editor(AgeOfInnovation), position_editor(large)
    work: dict[str, Callable[[], object]] = {
        "set up and draw a board game": lambda: AgeOfInnovation(2, seed=1).picture().svg,
        "draw a board game again, five players in round 6": lambda: large.picture().svg,
        "the same, as an image for a notebook": large._repr_html_,
        "draw a player's reach, five players in round 6": lambda: reach_picture(large, 0),
        "time travel lab click, the example": lambda: example.set_shipping(2),
        "time travel lab click, five players in round 6": lambda: late_lab.set_shipping(2),
        "board editor click, empty map": lambda: empty.do_click("tile:power_coins"),
        "board editor click, five players in round 6": lambda: full.do_click("tile:power_coins"),
    }
    return {label: milliseconds(each, batches=15) for label, each in work.items()}


if __name__ == "__main__":
    show(timings())
