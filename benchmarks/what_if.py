"""The what-if calls, on usual and on large inputs."""

from timing import milliseconds, show

from innovation_nb import Innovation, compare, find, look_up, odds, outcomes


def _table(card: str, hand: list[int], rival: str = "Writing") -> Innovation:
    players = [{"zone": [card], "hand": hand}, {"zone": [rival], "hand": [2]}]
    return Innovation.from_position({"players": players})


def _physics() -> Innovation:
    """Ben must recycle his whole hand, and Ada then draws the first of those cards."""
    ada = {"zone": ["Physics"], "hand": [1, 2, 3, 4] * 4}
    ben = {"zone": ["Writing", "Philosophy"], "hand": [6] * 6 + [1, 3, 4, 5] * 4}
    sixes = ["Canning", "Vaccination", "Democracy"]
    return Innovation.from_position({"players": [ada, ben], "next": sixes})


def timings() -> dict[str, float]:
    calls = {
        "outcomes: Pottery, 3 cards": lambda: outcomes(
            _table("Pottery", [1, 1, 2]), "activate Pottery"
        ),
        "outcomes: Railroad orders 30 cards": lambda: outcomes(
            _table("Railroad", [1, 3, 4] * 10), "activate Railroad"
        ),
        "outcomes: Suburbia, cut at 500 ends": lambda: outcomes(
            _table("Suburbia", [1] * 12), "activate Suburbia"
        ),
        "outcomes: Physics shared, 38 cards in hand": lambda: outcomes(
            _physics(), "activate Physics"
        ),
        "compare: the same in two editions": lambda: compare(_physics(), "activate Physics"),
        "odds: Pottery, greedy's 400 choices": lambda: odds(
            _table("Pottery", [1, 1, 2]), "activate Pottery", choices="greedy"
        ),
        "odds: Pottery, search's 30 choices": lambda: odds(
            _table("Pottery", [1, 1, 2]), "activate Pottery", choices="search"
        ),
        "odds: Metalworking, exact": lambda: odds(
            _table("Metalworking", []), "activate Metalworking"
        ),
        "odds: Metalworking shared, 2,000 samples": lambda: odds(
            _table("Metalworking", [], "Masonry"), "activate Metalworking"
        ),
        "compare: Oars in two editions": lambda: compare(_table("Oars", []), "activate Oars"),
        "find: nothing in 100 random games": lambda: find(Innovation, lambda m: False, games=100),
        "look_up: a name": lambda: look_up("Monument"),
    }
    return {
        label: milliseconds(lambda call: repr(call()), call, batches=3)
        for label, call in calls.items()
    }


if __name__ == "__main__":
    show(timings())
