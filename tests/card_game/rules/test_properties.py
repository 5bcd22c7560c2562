"""What holds at every moment of every random game."""

import json
import os
import re
from collections import Counter

import pytest
from card_tables import SETUPS, random_steps

from innovation_nb import Innovation
from innovation_nb.card_game import CARDS
from innovation_nb.card_game.rules.icons import ICONS, pack, reaching
from innovation_nb.core.dice import Dice

BARED = {None: [], "left": [3], "right": [0, 1], "up": [1, 2, 3]}
ANY_CARD = re.compile("|".join(map(re.escape, CARDS)))
each_setup = pytest.mark.parametrize("setup", SETUPS, ids=lambda s: "-".join(map(str, s.values())))


def places(position):
    yield from position["decks"].values()
    yield position["aside"] + position.get("discarded", [])
    for player in position["players"]:
        yield from (player["hand"], player["influence"], *player["zone"].values())


def recount(player):
    icons = Counter()
    for color, (top, *covered) in player["zone"].items():
        icons.update(CARDS[top].icons)
        icons.update(CARDS[c].icons[s] for c in covered for s in BARED[player["splay"].get(color)])
    del icons[None]
    return icons


@each_setup
def test_cards_are_conserved_and_counts_are_right(setup):
    for seed in range(3):
        game = Innovation(seed=seed, **setup)
        for _ in random_steps(game, seed):
            position = game.position()
            assert sorted(name for place in places(position) for name in place) == sorted(CARDS)
            for seat, player in enumerate(position["players"]):
                assert Counter(game.icons(seat)) == recount(player)
                assert game.influence(seat) == sum(CARDS[c].epoch for c in player["influence"])


def standing_conditions(player):
    icons, zone = recount(player), player["zone"]
    holds = {
        "Military": all(icons[icon] >= 3 for icon in ICONS),
        "Diplomacy": icons["clock"] >= 12,
        "Culture": sum(way in ("right", "up") for way in player["splay"].values()) == 5,
        "Science": sum(CARDS[stack[0]].epoch >= 8 for stack in zone.values()) == 5,
    }
    return {domain for domain, is_met in holds.items() if is_met}


def test_no_domain_stays_available_once_its_condition_holds():
    met = set()
    for seed in range(60):
        game = Innovation(seed=seed, goal=30, **SETUPS[seed % 2])
        for _ in random_steps(game, seed):
            players = game.position()["players"]
            due = {domain for player in players for domain in standing_conditions(player)}
            assert due <= {each for player in players for each in player["dominations"]}
            met |= due
    assert len(met) == 4


@pytest.mark.parametrize("least", [3, 12])
def test_packed_counts_are_compared_icon_by_icon(least):
    dice = Dice(least)
    for _ in range(200):
        counts = {i: dice.pick([0, least - 1, least, 255, 256, 256 + least, 511]) for i in ICONS}
        packed = pack([*Counter(counts).elements(), "avatar"])
        expected = [icon for icon in ICONS if counts[icon] >= least]
        assert reaching(packed, pack(ICONS * least)) == pack(expected)


@each_setup
@pytest.mark.parametrize("switches", [(), ("video", "combined_tally")])
def test_stepping_and_playout_obey_the_same_rules(setup, switches):
    for seed in range(8):
        game = Innovation(seed=seed, switches=switches, **setup)
        expected = game.playout(seed)
        story = [str(event) for events in random_steps(game, seed) for event in events]
        assert game.result == expected
        assert " win" in story[-1] or "draw the game" in story[-1]


@each_setup
def test_old_nodes_are_the_same_whether_or_not_they_were_looked_at(setup):
    watched, unwatched = Innovation(seed=4, **setup), Innovation(seed=4, **setup)
    seen = [(watched.position(), str(watched.question)) for _ in random_steps(watched, 4)]
    list(random_steps(unwatched, 4))
    for expected in reversed(seen):
        assert (unwatched.position(), str(unwatched.question)) == expected
        unwatched.undo()


@each_setup
def test_positions_go_round_through_json(setup):
    game = Innovation(seed=5, **setup)
    for number, _ in enumerate(random_steps(game, 5)):
        if not game.mid_action and (number % 7 == 0 or game.is_over):
            position = json.loads(json.dumps(game.position()))
            again = Innovation.from_position(position, setup["edition"])
            assert (again.position(), again.moves()) == (position, game.moves())
            view = game.position(1)
            assert Innovation.from_position(view, setup["edition"]).position(1) == view


def in_sight(position, seat):
    mine = position["players"][seat]
    names = {name for place in (mine["hand"], mine["influence"]) for name in place}
    names |= {name for stack in mine["zone"].values() for name in stack}
    return names | {stack[0] for p in position["players"] for stack in p["zone"].values()}


@each_setup
def test_a_seat_is_told_of_no_card_that_it_has_not_seen(setup):
    game, seat = Innovation(seed=6, **setup), 1
    for events in random_steps(game, 6):
        now = in_sight(game.position(), seat)
        view = game.view(seat)
        assert set(ANY_CARD.findall(json.dumps(view.position))) <= now
        if view.question and view.question.seat != seat:
            assert view.question.moves == []
            assert not ANY_CARD.search(view.question.prompt)
        for event in events:
            if event.kind in ("draw", "score", "recycle", "transfer", "exchange", "open"):
                ends = (event.source, event.target)
                is_mine = any(end.startswith(f"{seat}.") for end in ends)
                is_open = any("zone" in end for end in ends)
                if not (is_mine or is_open or (event.kind == "open" and event.seat == seat)):
                    assert not ANY_CARD.search(str(event.view(seat)))


def test_errors_do_not_depend_on_hidden_cards():
    game = Innovation(3, seed=8)
    for number, _ in enumerate(random_steps(game, 8)):
        if number % 25 == 0 and not game.is_over:
            twin = game.knowledge(game.to_move).sample(number)
            for name in Dice(number).shuffled(list(CARDS))[:15]:
                for verb in ("play", "activate", "recycle"):
                    assert game.why_not(f"{verb} {name}") == twin.why_not(f"{verb} {name}")


def test_random_games_end():
    """Set INNOVATION_NB_GAMES for a long run."""
    switches = ["influence_only", "optional_sharing", "full_first_turn", "combined_tally"]
    reasons = set()
    for seed in range(int(os.environ.get("INNOVATION_NB_GAMES", 600))):
        chosen = [switch for bit, switch in enumerate(switches) if seed >> bit + 3 & 1]
        result = Innovation(seed=seed, switches=chosen, **SETUPS[seed % 8]).playout(seed)
        assert result.winners
        reasons.add(result.reason)
    assert reasons == {"dominations", "influence", "dogma"}
