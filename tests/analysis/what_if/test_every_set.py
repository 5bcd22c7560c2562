"""The what-if calls and saves with each edition and expansion, against plain brute force.

Set INNOVATION_NB_GAMES to a number of games for a long run.
"""

import json
import os
import random
from itertools import islice
from math import sqrt

import pytest
from card_tables import every_end

from innovation_nb import AgeOfInnovation, Innovation, compare, find, look_up, odds, outcomes
from innovation_nb.core.game import restore

GAMES = int(os.environ.get("INNOVATION_NB_GAMES", 1))
SETS = {
    "fourth": {"edition": "fourth"},
    "cities": {"expansions": ["cities"]},
    "echoes": {"expansions": ["echoes"]},
    "artifacts": {"expansions": ["artifacts"], "relics": True},
    "all": {"expansions": ["cities", "echoes", "artifacts"]},
}
every_set = pytest.mark.parametrize("options", SETS.values(), ids=SETS)


def moments(options, moves=150):
    """Random games, each time with the move that comes next."""
    for seed in range(GAMES):
        game, dice = Innovation(2 + seed % 3, seed, **options), random.Random(seed)
        while not game.is_over and len(game.history) < moves * (1 + seed % 3):
            move = dice.choice(game.moves())
            yield game, move
            game.play(move)


def upshot(game):
    if game.is_over:
        return str(game.winners)
    places = game.state.places().items()
    cards = {p.name: [card.name for card in each] for p, each in places}
    cards = {name: each if ".zone." in name else sorted(each) for name, each in cards.items()}
    players = [(p.splays, sorted(map(str, p.dominations))) for p in game.state.players]
    return str([cards, players, game.state.domains])


@every_set
def test_outcomes_are_those_of_brute_force(options):
    for game, move in moments(options):
        if len(ends := list(map(upshot, islice(every_end(game.copy(), move), 130)))) < 130:
            found = outcomes(game, move)
            assert sorted(upshot(end.game) for end in found) == sorted(set(ends)), repr(found)


@every_set
def test_exact_odds_agree_with_samples(options, monkeypatch):
    monkeypatch.setattr("innovation_nb.analysis.what_if.exact.MOST_RUNS", 300)

    def table(after):
        position = after.position()["players"][after.to_move or 0]
        return after.influence(0), after.influence(1), sorted(position["splay"]), after.icons(0)

    exact = 0
    for game, move in moments(options, 60):
        if len(game.history) % 3 == 0 and (found := odds(game, move, table, samples=1)).exact:
            exact += 1
            count = 60 if len(found.chances) > 1 else 8
            sampled = odds(game, move, table, exact=False, samples=count)
            assert sum(found.chances.values()) == 1
            for value, share in sampled.chances.items():
                assert found[value], (game.history, move)
                assert abs(share - found[value]) < 2.5 / sqrt(count)
    assert exact > 4


@every_set
def test_saves_and_positions_give_the_same_game(options):
    for game, _ in moments(options):
        if game.mid_action and len(game.history) % 4 == 0:
            for again in (
                restore(json.loads(json.dumps(game.record()))),
                Innovation.from_position(json.loads(json.dumps(game.position()))),
            ):
                assert again.position() == game.position()
                assert list(map(str, again.moves())) == list(map(str, game.moves()))


@every_set
def test_every_kind_of_event_and_move_leads_to_its_rule(options):
    seen = set()
    for game, move in moments(options):
        for each in [move, *game.history.current.events]:
            if (type(each), each.kind) not in seen:
                seen.add((type(each), each.kind))
                assert look_up(each, game).records
    assert len(seen) > 15


def test_a_name_leads_to_the_card_of_the_games_edition():
    fourth = Innovation(edition="fourth")
    assert look_up("Archery", fourth).rules == [Innovation.card("Archery", "fourth")]
    assert look_up("Archery").rules == [Innovation.card("Archery")]
    # The sources tag the order of the targets' two goes as Board Game Arena's.
    sources = set(look_up("Endorse").frame.source)
    assert sources == {"publisher", "our ruling, after Board Game Arena"}


def test_find_in_an_expansion():
    found = find(Innovation, lambda moment: moment.event.kind == "endorse", expansions="cities")
    assert found.game.redo().kind == "endorse"


@pytest.mark.parametrize(("one", "other"), [("first", "fourth"), ("fourth", "third")])
def test_editions_are_compared_on_any_position(one, other):
    for game, move in islice(moments({"edition": one}), 2, None, 12):
        # The cards of epoch 11 are the fourth edition's alone.
        if not game.mid_action and len(game.position()["decks"].get("11", range(10))) == 10:
            both = compare(game, move, edition=other, limit=5)
            assert both.labels == [f"{one} edition", f"{other} edition"]
            assert repr(both.left[0].story) == repr(outcomes(game, move, limit=5)[0].story)


def test_a_game_is_compared_with_and_without_an_expansion():
    # With Cities, playing a new color draws a City.
    ada = {"zone": ["Oars"], "hand": ["Writing"]}
    game = Innovation.from_position({"players": [ada, {}]}, "third")
    both = compare(game, "play Writing", expansions=["cities"])
    assert [
        len(side[0].game.position()["players"][0]["hand"]) for side in (both.left, both.right)
    ] == [0, 1]
    game = Innovation.from_position({"players": [ada, {}]}, expansions="cities")
    assert repr(compare(game, "play Writing", expansions=[]).right[0].story) == repr(
        both.left[0].story
    )


def test_a_position_that_other_rules_cannot_have_is_refused():
    game = Innovation.from_position({"players": [{"zone": ["Hypersonics"]}, {}]}, "fourth")
    with pytest.raises(ValueError, match=r"cannot be had with .*third.*Hypersonics"):
        compare(game, "draw")


def test_the_board_games_switches_are_compared():
    ada = {"landscape": "wasteland", "buildings": {"D3": "workshop"}, "time_travel": ["D5"]}
    ada |= {"community": "blessed", "bridges": [["D5", "F5"]], "books": {"banking": 5}, "coins": 5}
    table = {"map": "large", "inventions": ["inv_steel"], "round_tiles": ["round_guild_law"]}
    game = AgeOfInnovation.from_position({"players": [ada, {}, {}], **table})
    both = compare(game, "invent Steel", switches="steel_counts_every_bridge")
    assert both.right[0].points[0] - both.left[0].points[0] == 8  # for one bridge
    assert both.labels == ["the default rules", "steel counts every bridge"]
