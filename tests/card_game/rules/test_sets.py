"""The general rules of the fourth edition and the expansions, where the records leave gaps."""

import json
import os
import pickle
import re
import subprocess
import sys

import pytest
from card_tables import SET_SETUPS, answers, epochs, played, random_steps, seat, seated

from innovation_nb import BadPosition, Card, Innovation, load
from innovation_nb.card_game.rules.places import HELD_KINDS
from innovation_nb.core.dice import Dice

ALL = {"expansions": ["cities", "echoes", "artifacts"], "relics": True}
SOME_SETUPS = [SET_SETUPS[4], SET_SETUPS[6], SET_SETUPS[9], SET_SETUPS[20], *SET_SETUPS[-4:-2]]
each_setup = pytest.mark.parametrize("setup", SOME_SETUPS, ids=lambda s: str(list(s.values())))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"expansions": ["Figures"]}, "Figures in the Sand is not included"),
        ({"expansions": "cities", "edition": "fourth"}, "fourth edition's Cities has other cards"),
        ({"expansions": "echoes", "edition": "first"}, "Echoes cannot be added to the first"),
        ({"expansions": ["cites"]}, "Did you mean 'cities'"),
        ({"expansions": "cities", "relics": True}, "they belong to Artifacts"),
        ({"players": 5}, 'Five can play with edition="fourth"'),
        ({"players": 6, "edition": "fourth"}, "from 2 to 5"),
        ({"goal": 0}, "goal must be from 1 to 30"),
    ],
)
def test_what_is_not_included_is_refused_by_name(options, message):
    with pytest.raises(BadPosition, match=message):
        Innovation(**options)


@pytest.mark.parametrize(
    ("options", "goal"),
    [
        ({"expansions": "Cities of Destiny"}, 7),
        (ALL, 9),
        ({"players": 4, "teams": True, "expansions": ["echoes"]}, 7),
        ({"players": 5, "edition": "fourth"}, 3),
        ({"goal": 2}, 2),
    ],
)
def test_the_dominations_needed(options, goal):
    assert Innovation(**options).ruleset.dominations_to_win == goal


def test_a_goal_of_ones_own_ends_the_game():
    game = seated({"zone": ["Oars"], "influence": ["Coal"]}, {}, goal=1)
    assert played(game, "dominate 1").winners == [0]


def test_a_set_that_is_not_in_use_is_not_imported():
    code = (
        "import sys; from innovation_nb import Innovation; Innovation(seed=1).playout(1); "
        "print({name.split('.')[3] for name in sys.modules if '.card_game.cards.' in name})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "{'base'}"


def test_the_deal():
    position = Innovation(3, seed=1, **ALL).position(0)
    assert position["players"][1]["hand"] == [1, "echoes.1"]
    assert [len(position["decks"][key]) for key in ("1", "echoes.1", "cities.1")] == [11, 12, 15]
    assert (position["available"][:9], len(position["relics"])) == (list(range(1, 10)), 5)
    position = Innovation(5, seed=1, edition="fourth").position(0)
    assert [len(position["decks"][key]) for key in ("1", "10", "11")] == [4, 9, 10]


def test_with_five_players_the_first_two_turns_are_short():
    game = Innovation(5, seed=1, edition="fourth")
    seats = []
    for _ in range(5 + 6):
        seats.append(game.to_move)
        game.play(game.moves()[0])
    assert [(each - seats[5]) % 5 for each in seats[5:]] == [0, 1, 2, 2, 3, 3]


# Parley. Cy sits opposite Ada, and so is distant.


def four(ada, cy, **position):
    return seated(ada, ["Agriculture"], cy, ["Pottery"], edition="fourth", **position)


def test_parley_to_activate_a_distant_card():
    game = four({"zone": ["Philosophy"], "hand": ["Coal"]}, ["Writing"])
    assert "activate Agriculture" not in answers(game)
    assert "neighbor" in game.why_not("activate Agriculture")
    game.play("activate Writing")  # with Ada's 3 lightbulbs against 2, so Cy does not share
    assert (epochs(game, 0, "hand"), seat(game, 2)["hand"]) == ([2], [])
    assert (seat(game, 2)["zone"], game.position()["decks"]["5"][-1]) == (
        {"blue": ["Writing"]},
        "Coal",
    )
    assert "no hand card" in four(["Philosophy"], ["Writing"]).why_not("activate Writing")


def test_a_distant_sharer_parleys_once_for_the_whole_action():
    cy = {"zone": ["Philosophy"], "hand": ["Coal", "Paper"]}
    game = played(four(["Tools"], cy), "activate Tools")
    declined = played(game.copy(), "pass")
    assert (declined.mid_action, seat(declined, 0)["hand"]) == (False, [])
    played(game, "recycle Coal", "pass", "recycle Paper")
    assert epochs(game, 2, "hand") == [1, 1, 1]
    assert epochs(game, 0, "hand") == [1]  # the free Draw


def test_a_distant_target_may_parley_to_be_spared():
    cy = {"zone": ["Writing"], "hand": ["Coal", "Sailing"]}
    game = played(four(["Oars"], cy), "activate Oars")
    assert game.to_move == 2
    spared = played(game.copy(), "recycle Coal")
    assert (seat(spared, 2)["hand"], epochs(spared, 0, "hand")) == (["Sailing"], [1])
    assert "Sailing" in seat(played(game, "pass", "give Sailing"), 0)["influence"]


def test_nobody_is_distant_in_teams_or_among_three():
    ada = {"zone": ["Philosophy"], "hand": ["Coal"]}
    assert "activate Writing" not in answers(four(ada, ["Writing"], teams=True))
    game = seated(ada, {"out": True}, ["Writing"], ["Pottery"], edition="fourth")
    assert "activate Writing" not in answers(game)


def test_with_five_players_two_are_distant():
    zones = [["Agriculture"], ["Writing"], ["Sailing"], ["Pottery"]]
    game = seated({"hand": ["Coal"]}, *zones, edition="fourth")
    assert answers(game) == ["activate Sailing", "activate Writing", "draw", "play Coal"]


def test_a_player_who_loses_is_out_and_the_game_goes_on():
    ada = {"zone": ["Space Traffic"], "hand": ["Tools"]}
    game = seated(ada, ["Masonry"], ["Pottery"], edition="fourth", next=["Hypersonics"])
    game.play("activate Space Traffic")
    assert sorted(game.position()["junk"]) == ["Hypersonics", "Space Traffic", "Tools"]
    assert [game.to_move, *(played(game, "draw").to_move for _ in range(4))] == [1, 1, 2, 2, 1]


def test_battleship_yamato_has_two_epochs():
    game = seated({"hand": ["Battleship Yamato"]}, {"influence": ["Tools"]}, expansions="artifacts")
    game.play("play Battleship Yamato")
    assert answers(game) == ["draw"]
    assert "no icons" in game.why_not("activate Battleship Yamato")
    assert played(game, "draw").result.reason == "influence"
    game = seated(["Robotics", "Battleship Yamato"], {"zone": ["Oars"]}, expansions="artifacts")
    assert game.state.players[0].epoch() == 10
    game = seated(["Higgs Boson", "Battleship Yamato"], ["Oars"], expansions="artifacts")
    assert played(game, "activate Higgs Boson").influence(0) == 10 + 8


def test_cards_that_resolve_each_other_in_a_circle_stop():
    ada = ["Gujin Tushu Jinsheng"]
    game = seated(ada, ["Self Service"], expansions="artifacts")
    assert not played(game, "activate Gujin Tushu Jinsheng").mid_action


@pytest.mark.parametrize(
    ("ada", "move", "message"),
    [
        ({"zone": ["Oars"], "hand": ["Tools"]}, "endorse Oars", "Active City that bears .* castle"),
        ({"zone": ["Oars", "Uruk"], "hand": ["Coal"]}, "endorse Oars", "epoch 1 or lower"),
        ({"zone": ["Oars"]}, "promote Coal", "right after a Play action"),
        ({"zone": ["Oars"]}, "junk 3", "belongs to the fourth edition"),
        ({"zone": ["Oars"]}, "play Fusion", "comes with the fourth edition"),
        ({"zone": ["Oars"]}, "play Ark of the Covenant", "own hand or display"),
        ({"display": ["Holy Grail"]}, "draw", "must first answer: Activate, recycle or keep"),
        ({"zone": ["Oars"]}, "dominate Military", "never taken with an action.*1 crown, 0 leaves"),
        ({"dominations": ["Wealth"]}, "dominate Wealth", "Ada has already taken it"),
    ],
)
def test_why_not(ada, move, message):
    assert re.search(message, seated(ada, {}, **ALL).why_not(move))


def test_a_second_card_of_one_epoch_costs_double():
    ada = {"zone": ["Paper"], "influence": ["Software", "Ecology"], "dominations": ["Calendar"]}
    game = seated(ada, {}, expansions="echoes", available=["Currency"])
    assert "takes 20 Influence" in game.why_not("dominate 2")
    assert "no epoch 1 card is available" in game.why_not("dominate 1")


def test_a_house_rule_can_be_a_card_of_a_set():
    drum = Card("Drum", 1, "red", "castle echo - bonus_4", "echoes")
    drum.echoes("Draw and foreshadow from epoch 2.")(lambda you: you.draw_and_foreshadow(2))
    drum.compel("Draw from epoch 3.")(lambda target, activator: target.draw(3))
    position = {"players": [{"zone": ["Drum"]}, {"zone": ["Oars"]}]}
    game = Innovation.from_position(position, expansions="echoes", house_rules=[drum])
    game.play("activate Drum")
    assert (game.influence(0), epochs(game, 0, "forecast"), epochs(game, 1, "hand")) == (
        4,
        [2],
        [3],
    )
    with pytest.raises(BadPosition, match="Drum needs"):
        Innovation(house_rules=[drum])
    with pytest.raises(BadPosition, match="played with the house rule Drum"):
        Innovation.from_position(game.position())


# Random games.


def every_card(state):
    return sorted(card.name for cards in state.places().values() for card in cards)


def test_random_games_end_with_every_card_somewhere_once():
    """Set INNOVATION_NB_GAMES for a long run."""

    for seed in range(int(os.environ.get("INNOVATION_NB_GAMES", 300))):
        game = Innovation(seed=seed, **SET_SETUPS[seed % len(SET_SETUPS)])
        state = game.state.copy()
        assert state.play_out(Dice(seed)).winners
        assert every_card(state) == sorted(game.ruleset.cards), seed


@each_setup
def test_stepping_obeys_the_same_rules_and_keeps_its_past(setup, tmp_path):
    game, watched = Innovation(seed=2, **setup), Innovation(seed=2, **setup)
    expected = game.playout(2)
    story = [str(event) for events in random_steps(game, 2) for event in events]
    assert game.result == expected
    assert " win" in story[-1] or "draw the game" in story[-1]
    game.save(tmp_path / "game.json")
    assert load(tmp_path / "game.json").position() == game.position()
    assert [str(event) for event in pickle.loads(pickle.dumps(game.history.events()))] == story
    seen = [(watched.position(), str(watched.question)) for _ in random_steps(watched, 2)]
    for then in reversed(seen):
        assert (game.position(), str(game.question)) == then
        game.undo()


@each_setup
def test_positions_go_round_through_json(setup):
    game = Innovation(seed=5, **setup)
    for number, _ in enumerate(random_steps(game, 5)):
        if number % 9 == 0 or game.is_over:
            position = json.loads(json.dumps(game.position()))
            again = Innovation.from_position(position)
            assert (again.position(), again.moves()) == (position, game.moves())
            assert every_card(again.state) == sorted(game.ruleset.cards)
            if not game.mid_action:
                assert Innovation.from_position(game.position(1)).position(1) == game.position(1)


def names_in(data, cards):
    if isinstance(data, dict):
        data = list(data.values())
    if isinstance(data, list):
        return {name for each in data for name in names_in(each, cards)}
    return {data} if data in cards else set()


@each_setup
def test_nothing_hidden_reaches_a_seat(setup):
    game = Innovation(seed=6, **setup)
    cards, is_open = game.ruleset.cards, game.edition == "fourth"
    private = [f"1.{word}" for word in HELD_KINDS if word != "dominations"]
    for events in random_steps(game, 6):
        position = game.position()
        mine = {key: entry for key, entry in position["players"][1].items() if key != "dominations"}
        in_sight = names_in(mine, cards) | {card.name for card in cards.values() if card.is_relic}
        for player in position["players"]:
            in_sight |= {*player.get("display", [])}
            in_sight |= {n for s in player["zone"].values() for n in (s if is_open else s[:1])}
            for color, splay in player["splay"].items():  # the words of an echo can be read
                for card in map(cards.get, player["zone"][color]):
                    if "echo" in [card.icons[slot] for slot in card.bared(splay)]:
                        in_sight.add(card.name)
        assert names_in(game.view(1).position, cards) <= in_sight
        for event in events:
            if event.proof and event.kind != "reveal" and not cards[event.item].is_relic:
                ends = (event.source, event.target)
                is_seen = any(end in private or "zone" in end or "display" in end for end in ends)
                assert is_seen or event.view(1).item is None


def test_a_typed_base_position_can_be_had_in_the_fourth_edition():
    ada = {"zone": ["Calendar"], "influence": ["Software"], "dominations": [1]}
    game = Innovation.from_position(seated(ada, {}).position(), "fourth")
    assert [move for move in answers(game) if "dominate" in move] == ["dominate 2"]
    assert epochs(game, 0, "dominations") == [1]
    assert every_card(game.state) == sorted(game.ruleset.cards)
