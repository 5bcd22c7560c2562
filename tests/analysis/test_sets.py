"""Frames, charts and simulations, with each edition and set."""

import json

import pytest

from innovation_nb import Innovation, Simulation, charts, frames, simulate

SETS = ["cities", "echoes", "artifacts"]
pytestmark = pytest.mark.parametrize(
    "options",
    [
        {"edition": "third"},
        *[{"edition": "fourth", "players": count} for count in (2, 5)],
        *[{"expansions": [name]} for name in SETS],
        {"expansions": SETS, "relics": True, "players": 3},
    ],
    ids=str,
)


def test_a_simulated_game_is_saved_framed_and_charted(options, tmp_path):
    run = simulate(Innovation, 3, jobs=1, **options)
    run.save(tmp_path / "run.json")
    game = Simulation.load(tmp_path / "run.json").reopen(0)
    last, rows = frames.timeline(game).tail(len(game.names)), run.games.query("game == 0")
    assert last["influence"].tolist() == rows["points"].tolist() == game.result.points
    assert last["dominations"].tolist() == rows["dominations"].tolist()
    assert set(frames.cards(game)["name"]) == set(game.ruleset.cards)
    assert len(frames.events(game)) == len(game.history.events())
    figures = [charts.deck_icons(game), charts.splay_worth(game=game), charts.sharing(game)]
    figures += [charts.icon_race(game), charts.influence(game)]
    for figure in [*figures, run.by_card().chart(), run.by_opening().chart()]:
        json.dumps(figure.to_dict(), allow_nan=False)
    for seat in (None, 1):
        bars = charts.splay_icons(game, 0, seat=seat).data
        assert {each.name: each.y[-1] for each in bars} == game.icons(0)
        assert ("aslant" in bars[0].x) == (game.edition == "fourth")
