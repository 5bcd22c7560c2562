"""What a seat can know. Expected sets are worked out from section 11 of the rules."""

import gc
import json
import random
from collections import Counter
from itertools import permutations

import pytest
from card_game.hidden.random_games import BOXES, check_game, moments, start

from innovation_nb import BadPosition, IllegalMove, Innovation
from innovation_nb.card_game import CARDS, Card
from innovation_nb.card_game.hidden import knowledge as knowledge_module
from innovation_nb.card_game.hidden.matching import Contradiction, matched, narrowing
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.dice import Dice
from innovation_nb.core.events import Event
from innovation_nb.core.node import Node


def epoch(number, but=()):
    return {name for name, card in CARDS.items() if card.epoch == number} - set(but)


def played(players, *moves, edition="first", seed=0, **position):
    game = Innovation.from_position({"players": players, **position}, edition, seed)
    for move in moves:
        game.play(move)
    return game


def could_be(game, seat, place):
    return [set(names) for names in game.knowledge(seat).candidates()[place]]


def test_at_the_deal_a_seat_knows_only_its_own_cards():
    game = Innovation(2, seed=1)
    own = game.position()["players"][0]["hand"]
    assert could_be(game, 0, "0.hand") == [{name} for name in own]
    assert could_be(game, 0, "1.hand") == [epoch(1, own)] * 2
    assert could_be(game, 0, "deck.10") == [epoch(10)] * 10


def test_a_revealed_card_is_followed_into_the_influence_pile_and_the_hand():
    players = [{"zone": ["Metalworking"], "hand": ["Oars"]}, {"zone": ["Writing"]}]
    game = played(players, "activate Metalworking", next=["Archery", "Sailing"])
    assert could_be(game, 1, "0.influence") == [{"Archery"}]
    unseen = epoch(1, ["Metalworking", "Writing", "Archery", "Sailing"])
    assert could_be(game, 1, "0.hand") == [unseen, {"Sailing"}]


def test_only_the_recycler_knows_the_order_under_a_pile():
    players = [{"zone": ["Pottery"], "hand": ["Calendar", "Currency"]}, {"zone": ["Oars"]}]
    game = played(players, "activate Pottery", "recycle Currency", "recycle Calendar")
    assert could_be(game, 0, "deck.2")[-2:] == [{"Currency"}, {"Calendar"}]
    assert could_be(game, 1, "deck.2")[-2:] == [epoch(2)] * 2


def test_a_known_card_that_may_have_left_is_in_one_of_two_places_until_it_shows():
    players = [{"zone": ["Metalworking", "Agriculture"], "hand": ["Oars"]}, {"zone": ["Writing"]}]
    moves = ["activate Metalworking", "activate Agriculture", "recycle Sailing"]
    game = played(players, *moves, next=["Sailing"])
    assert game.knowledge(1).places("Sailing") == ["deck.1", "0.hand"]
    assert ["Sailing" in names for names in could_be(game, 1, "deck.1")].count(True) == 1
    for move in ["draw", "draw", "play Oars"]:
        game.play(move)
    assert could_be(game, 1, "deck.1")[-1] == {"Sailing"}


def test_a_transfer_is_seen_by_two_seats_and_a_third_learns_only_the_icon():
    players = [{"zone": ["Oars"]}, {"hand": ["Sailing", "Tools"]}, {"zone": ["Masonry"]}]
    game = played(players, "activate Oars", "give Sailing")
    assert could_be(game, 1, "0.influence") == [{"Sailing"}]
    crowns = {"City States", "Clothing", "Code of Laws", "Domestication", "Sailing", "Writing"}
    assert could_be(game, 2, "0.influence") == [crowns]


def test_a_hand_shown_as_proof_is_known_to_all():
    players = [{"zone": ["Oars"]}, {"hand": ["Tools", "Pottery"]}, {"zone": ["Masonry"]}]
    game = played(players, "activate Oars")
    assert sorted(map(sorted, could_be(game, 2, "1.hand"))) == [["Pottery"], ["Tools"]]


def test_an_exchange_keeps_its_two_groups_apart():
    players = [{"zone": ["Metalworking", "Canal Building"], "influence": ["Oars"]}, {}]
    moves = ["activate Metalworking", "activate Canal Building", "yes"]
    game = played(players, *moves, next=["Sailing"])
    assert could_be(game, 1, "0.influence") == [{"Sailing"}]


def test_covered_cards_are_remembered_until_publications_reorders_them():
    hand = ["Oars", "Archery", "Metalworking"]
    game = played([{"zone": ["Publications"], "hand": hand}, {}], "play Oars", "play Archery")
    for move in ["draw", "draw", "play Metalworking"]:
        game.play(move)
    assert could_be(game, 1, "0.zone.red") == [{"Metalworking"}, {"Archery"}, {"Oars"}]
    for move in ["activate Publications", "rearrange red", "stack Oars", "stack Archery"]:
        game.play(move)
    assert could_be(game, 1, "0.zone.red") == [{"Oars"}, *[{"Archery", "Metalworking"}] * 2]


def test_a_splay_narrows_a_covered_card_by_its_icons():
    players = [{"zone": ["Oars", "Archery"], "splay": {"red": "right"}}, {}]
    assert could_be(played(players), 1, "0.zone.red") == [{"Oars"}, {"Archery"}]


def test_fission_takes_known_and_unknown_cards_out_of_the_game():
    players = [{"zone": ["Fission"], "hand": ["Calendar"]}, {"hand": ["Tools"]}]
    game = played(players, "activate Fission", next=["Robotics"])
    gone = could_be(game, 1, "discarded")
    assert all(each in gone for each in [{"Fission"}, {"Robotics"}, {"Tools"}, epoch(2)])


def test_a_sample_repeats_blind_picks_from_the_seats_own_pile():
    players = [
        {"zone": ["Mass Media"], "hand": ["Calendar"], "influence": [3] * 5},
        {"zone": ["Tools", "Philosophy"], "hand": ["Currency"]},
    ]
    game = played(players, "activate Mass Media", "recycle Currency", "name epoch 3")
    assert game.mid_action
    bottom = game.position()["decks"]["3"][-5:]
    for seed in range(5):
        assert game.knowledge(0).sample(seed).position()["decks"]["3"][-5:] == bottom


def test_samples_spread_evenly():
    game = played([{"zone": ["Oars"]}, {"hand": [2]}])
    knowledge, dice = game.knowledge(0), Dice(0)
    counts = Counter(knowledge.world(dice)[0].players[1].hand[0].name for _ in range(2000))
    assert set(counts) == epoch(2)
    assert all(150 < count < 250 for count in counts.values())  # 200, give or take 3.7 sigma


def test_narrowing_agrees_with_trying_every_arrangement():
    dice = random.Random(0)
    for _ in range(150):
        masks = [dice.randrange(1, 32) for _ in range(5)]
        orders = permutations([1, 2, 4, 8, 16])
        fits = [o for o in orders if all(map(int.__and__, o, masks, strict=True))]
        if not fits:
            with pytest.raises(Contradiction):
                matched(masks)
            continue
        expected = [sum({order[place] for order in fits}) for place in range(5)]
        assert [narrowing(masks)[mask] for mask in masks] == expected


@pytest.mark.parametrize("seed", range(2 * len(BOXES)))
def test_the_truth_is_possible_and_a_sample_looks_the_same(seed):
    check_game(seed, most=60, share=0.2)


@pytest.mark.slow
def test_many_random_games_of_every_box():
    for seed in range(100, 100 + 8 * len(BOXES)):
        check_game(seed, most=200, share=0.1)


@pytest.mark.parametrize("seed", range(2 * len(BOXES)))
def test_samples_do_not_depend_on_the_hidden_truth(seed):
    """In a twin game, two cards that seat 0 never sees have changed places from the start."""
    game = start(seed)
    list(moments(game, seed, 40))
    told = str(game.history.events().view(0)) + str(game.view(0, at=0).position)
    unseen = [card for card in game.state.rules.cards.values() if card.name not in told]
    held = [card for player in game.state.players for card in player.hand + player.influence]
    unseen.sort(key=lambda card: card not in held)
    pairs = [(a, b) for a in unseen for b in unseen if a.back is b.back and a != b]
    for one, other in pairs:
        twin = swapped(game, one.name, other.name)
        if twin and list(seen_along(twin)) == list(seen_along(game)):
            break
    else:
        pytest.fail("no two cards can change places unnoticed")
    assert twin.position() != game.position()
    for ply in range(seed % 4, len(game.history) + 1, 4):
        for each in (game, twin):
            each.history.goto(ply)
        assert twin.knowledge(0).sample(7).record() == game.knowledge(0).sample(7).record()


def swapped(game, one, other):
    text = json.dumps([game.history.root.state.position(None), *map(str, moves_of(game))])
    for old, new in [(one, "\0"), (other, one), ("\0", other)]:
        text = text.replace(old, new)
    start, *moves = json.loads(text)
    try:
        twin = Innovation.from_position(start, seed=game.seed)
        twin.play_all(*moves)
    except BadPosition, IllegalMove:
        return None
    return twin


def moves_of(game):
    return [node.move for node in game.history.current.path()[1:]]


def seen_along(game):
    for node in game.history.line():
        yield game.view(0, at=node).position, [str(event.view(0)) for event in node.events]


def test_a_sample_keeps_the_order_in_which_an_action_uncovered_a_stack():
    blue = ["Software", "Encyclopedia", "Publications", "Tools", "Writing", "Calendar"]
    players = [{"zone": ["Fission"]}, {"zone": ["Databases"]}, {"zone": blue}]
    game = played(players, "activate Fission", "recycle Software", "recycle Encyclopedia")
    assert game.mid_action
    for seed in range(4):
        assert game.knowledge(0).sample(seed).position(0) == game.position(0)


def test_a_sample_keeps_a_tall_stack_that_was_put_back_in_its_own_order():
    blue = ["Quantum Theory", "Tools", "Writing", "Pottery", "Calendar", "Alchemy", "Physics"]
    blue += ["Mathematics", "Translation"]
    players = [
        {"zone": ["Publications", "Oars", "Archery"]},
        {"zone": blue, "splay": {"blue": "up"}},
    ]
    game = played(players, "activate Publications", "rearrange blue", *blue[:-1])
    assert (game.to_move, game.mid_action) == (0, True)
    assert game.knowledge(0).sample(1).position(0) == game.position(0)


def test_a_sample_repeats_picks_from_other_players_zones():
    players = [
        {"zone": ["Fission"]},
        {"zone": ["Databases", "Oars"]},
        {"zone": ["Software", "Paper"]},
    ]
    game = played(players, "activate Fission", "recycle Paper", "recycle Oars")
    assert game.knowledge(0).sample(0).position(0) == game.position(0)


def test_a_sample_shows_the_same_stack_while_skyscrapers_recycles_it():
    stack = ["Flight", "Combustion", "Oars", "Archery", "Metalworking", "Construction"]
    players = [
        {"zone": ["Skyscrapers", "Currency", "Enterprise"]},
        {"zone": stack, "splay": {"red": "right"}},
    ]
    game = played(players, "activate Skyscrapers", "recycle Archery")
    for seed in range(8):
        assert game.knowledge(0).sample(seed).position(0) == game.position(0)


@pytest.mark.parametrize("seed", range(20))
def test_every_step_of_recycling_a_tall_unknown_stack_can_be_sampled(seed):
    dice = random.Random(seed)
    reds = [name for name, card in CARDS.items() if card.color == "red" and name != "Flight"]
    stack = ["Flight", *dice.sample(reds, dice.randrange(4, 12))]
    target = {"zone": stack, "splay": {"red": ["none", "left", "right", "up"][seed % 4]}}
    crowns = {"zone": ["Skyscrapers", "Currency", "Enterprise", "Translation"]}
    game = played([crowns, target], "activate Skyscrapers")
    assert game.mid_action
    while game.mid_action:
        assert game.knowledge(0).sample(seed).position(0) == game.position(0)
        game.play(dice.choice(game.moves()))


def test_knowledge_holds_no_hidden_card_seed_or_history():
    players = [{"zone": ["Pottery"], "hand": ["Calendar", "Paper"]}, {"zone": ["Oars"]}]
    game = played(players, "activate Pottery", "recycle Calendar", seed=987654321)
    held, waiting = {}, [game.knowledge(1)]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in held and not isinstance(thing, type | Card) and not callable(thing):
            held[id(thing)] = thing
            waiting += gc.get_referents(thing)
    assert not any(isinstance(thing, Node | Event) for thing in held.values())
    (state,) = [thing for thing in held.values() if isinstance(thing, CardState)]
    assert state.seed != game.seed
    assert not any([*state.piles, state.aside, state.players[0].hand])
    assert CARDS["Calendar"].moves["recycle"] not in held.values()


def test_a_house_rule_card_is_tracked_too():
    fire = Card("Fire", 1, "red", "castle castle leaf -")
    game = Innovation.from_position({"players": [{"hand": ["Fire"]}, {}]}, house_rules=[fire])
    assert could_be(game, 1, "0.hand") == [epoch(1) | {"Fire"}]


def test_it_shows_as_a_table_and_as_a_frame():
    players = [{"name": "<b>Ada", "zone": ["Metalworking"]}, {"name": "Ben", "hand": [1]}]
    knowledge = played(players, "activate Metalworking", next=["Sailing"]).knowledge("Ben")
    assert "<b>Ada's hand (1 card): Sailing" in repr(knowledge)
    assert "&lt;b&gt;Ada" in knowledge._repr_html_()
    frame = knowledge.frame
    assert len(frame) == 103  # all but Metalworking and Ben's own card
    assert frame[frame.place == "0.hand"].card.tolist() == ["Sailing"]
    assert set(frame[frame.place == "deck.1"].options) == {12}


def test_a_card_can_be_asked_for_as_itself():
    game = played([{"hand": ["Oars"]}, {}])
    assert game.knowledge(0).places(Innovation.card("Oars")) == ["0.hand"]


def test_a_typed_position_does_not_tell_which_unsplayed_stack_hides_a_card():
    red, blue = (
        played([{}, {"zone": ["Oars", "Writing", covered]}]) for covered in ("Archery", "Tools")
    )
    assert red.position(0) == blue.position(0)
    assert red.knowledge(0).candidates() == blue.knowledge(0).candidates()
    assert repr(red.knowledge(0)) == repr(blue.knowledge(0))
    assert {"1.zone.red", "unlisted"} <= set(blue.knowledge(0).places("Archery"))
    sizes = set()
    for seed in range(20):
        sample = red.knowledge(0).sample(seed)
        assert sample.position() == blue.knowledge(0).sample(seed).position()
        sizes.add(tuple(len(sample.state.players[1].stack(color)) for color in ("red", "blue")))
    assert sizes == {(1, 2), (2, 1)}


def test_a_sample_asks_those_who_were_asked_in_this_action():
    ada, ben = {"zone": ["Paper", "Sailing"]}, {"zone": ["Tools", "Writing", "Oars"]}
    game = played([ada, ben], "activate Paper", "pass")
    assert game.to_move == 0
    for seed in range(20):
        sample = game.knowledge(0).sample(seed)
        assert len(sample.state.players[1].stack("blue")) == 2  # or Ben had nothing to splay


def test_a_stack_that_is_being_reordered_can_be_counted():
    purple = ["Mysticism", "Monotheism", "Education", "Reformation", "Astronomy", "Democracy"]
    game = played([{"zone": ["Publications", *purple]}, {}], "activate Publications")
    for move in ["rearrange purple", *[f"stack {name}" for name in purple[:4]]]:
        game.play(move)
        assert len(could_be(game, 1, "0.zone.purple")) == 6
        assert game.knowledge(1).sample(1).question.moves[0].kind == "stack"


def test_a_splay_lets_a_seat_count_the_stack():
    players = [{"zone": ["Code of Laws"], "hand": ["Oars"]}, {}]
    players[0]["zone"] += ["Archery", "Metalworking"]
    game = played(players, "activate Code of Laws", "archive Oars")
    assert could_be(game, 1, "0.zone.red") == [{"Archery"}, {"Oars"}]
    game.play("splay red left")
    assert len(could_be(game, 1, "0.zone.red")) == 3


def test_an_interrupt_at_any_step_leaves_later_answers_right(monkeypatch):
    game = Innovation(2, seed=3)
    list(moments(game, 3, 30))
    expected, real_state = game.copy().knowledge(0).candidates(), knowledge_module._state
    for steps in range(30):
        fresh, calls = game.copy(), iter(range(steps))

        def interrupted(node, calls=calls):
            if next(calls, None) is None:
                raise KeyboardInterrupt
            return real_state(node)

        monkeypatch.setattr(knowledge_module, "_state", interrupted)
        with pytest.raises(KeyboardInterrupt):
            fresh.knowledge(0)
        monkeypatch.undo()
        assert fresh.knowledge(0).candidates() == expected


def test_a_back_shows_its_set_and_only_the_owner_sees_a_forecast():
    players = [{"forecast": ["Bell"], "hand": ["Athens"]}, {}]
    game = played(players, edition="third", expansions=["cities", "echoes"])
    assert could_be(game, 0, "0.forecast") == [{"Bell"}]
    for place, back in [("0.forecast", "echoes.1"), ("0.hand", "cities.1")]:
        names = {name for name, card in game.ruleset.cards.items() if card.back.key == back}
        assert could_be(game, 1, place) == [names]
    assert "any Echoes card of epoch 1" in repr(game.knowledge(1))


def test_the_fourth_editions_zones_are_open_and_its_junk_shows_backs():
    game = played([{"zone": ["Oars", "Archery"]}, {}], edition="fourth", junk=["Paper"])
    assert could_be(game, 1, "0.zone.red") == [{"Oars"}, {"Archery"}]
    assert could_be(game, 1, "discarded") == [epoch(3)]
