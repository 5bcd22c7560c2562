"""Each frame and chart of one game, for a short game and for the longest of 200."""

from collections.abc import Callable
from typing import Any

from timing import milliseconds, show

from innovation_nb import AgeOfInnovation, Innovation, charts, frames, simulate

_FOR_BOTH = [frames.events, frames.timeline]
_WORK: dict[Any, tuple[int, list[Callable[[Any], object]]]] = {
    Innovation: (
        4,
        [
            *[*_FOR_BOTH, frames.cards, charts.splay_icons, charts.deck_icons],
            *[charts.icon_race, charts.influence, charts.sharing],
        ],
    ),
    AgeOfInnovation: (
        5,
        [
            *[*_FOR_BOTH, frames.tiles, frames.ledger, frames.scores, charts.points],
            *[charts.score_sources, charts.resource_flow, charts.knowledge_tracks],
            *[charts.reach, charts.reach_over_time],
        ],
    ),
}


def timings() -> dict[str, float]:
    results = {}
    for kind, (most_players, works) in _WORK.items():
        short = simulate(kind, 1, players=2, progress=False).reopen(0)
        short.history.goto(30)
        run = simulate(kind, 200, players=most_players, jobs=1, progress=False)
        long = run.reopen(run.games.nlargest(1, "actions"))
        for work in works:
            for game in (short, long):
                label = f"{work.__name__}, {kind.title}, {len(game.history)} moves"
                results[label] = milliseconds(work, game, batches=3)
    return results


if __name__ == "__main__":
    show(timings())
