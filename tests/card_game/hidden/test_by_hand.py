"""Games dealt by hand."""

import pickle
import random

import pytest
from card_game.hidden.random_games import BOXES, options_for

from innovation_nb import BadPosition, IllegalMove, Innovation, load
from innovation_nb.card_game import Card
from innovation_nb.core.moves import DEAL


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def real(players, *moves, edition="first", **position):
    position = {"players": players, **position}
    return play(Innovation.from_position(position, edition, deal_by_hand=True), *moves)


def texts(game):
    return [move.text for move in game.moves()]


def hand(game, seat):
    return game.position()["players"][seat]["hand"]


@pytest.fixture
def opened():
    game = Innovation(["Ada", "Ben"], deal_by_hand=True)
    return play(game, "Writing", "Oars", "unknown", "unknown", "play Oars", "play Tools")


def test_the_deal_asks_for_each_card_once():
    game = Innovation(2, deal_by_hand=True)
    assert {move.kind for move in game.moves()} == {DEAL}
    assert len(game.moves()) == 16  # fifteen cards, and "unknown"
    game.play("deal Oars")
    assert "deal Oars" not in texts(game)
    with pytest.raises(IllegalMove):
        game.play("deal Calendar")


def test_an_unseen_card_stays_unknown_until_it_shows(opened):
    assert (hand(opened, 0), hand(opened, 1)) == (["Writing"], [1])
    play(opened, "draw", "Sailing", "draw")
    assert str(opened.play("unknown")) == "Ben draws a card from epoch 1."
    assert "play Sailing" not in texts(opened)
    opened.play("play Pottery")
    assert hand(opened, 1) == [1]


def test_a_card_that_all_can_see_must_be_named():
    game = real([{"zone": ["Sailing"]}, {}], "activate Sailing")
    assert "deal unknown" not in texts(game)


def test_a_recycled_card_whose_place_is_known_is_not_asked():
    players = [{"zone": ["Agriculture"], "hand": ["Oars"]}, {}]
    game = real(players, "activate Agriculture", "recycle Oars", "Calendar", decks={"1": []})
    game.play("draw")
    assert hand(game, 0) == ["Oars"]


def test_an_unseen_choice_hides_a_known_card_until_it_can_be_deduced():
    players = [{"zone": ["Agriculture"], "hand": ["Oars", 1]}, {}]
    game = real(players, "activate Agriculture", "recycle an epoch 1 card", "unknown")
    assert hand(game, 0) == [1]
    game.play("play Tools")
    assert game.position()["decks"]["1"][-1] == "Oars"


def test_a_demand_on_an_unknown_hand_offers_what_fits_and_the_proof():
    game = real([{"zone": ["Oars"]}, {"hand": [2]}], "activate Oars")
    crowns = ["Canal Building", "Currency", "Mapmaking", "Mathematics"]
    assert texts(game) == [*(f"give {n}" for n in crowns), "give an epoch 2 card", "show hand"]
    game.play("show hand")
    assert "deal Currency" not in texts(game)
    assert "shows the hand as proof: Calendar" in str(game.play("Calendar"))


def test_a_card_that_changes_hands_can_be_named():
    game = real([{"zone": ["Archery"]}, {"hand": [3]}], "activate Archery", "unknown", "Paper")
    assert (hand(game, 0), hand(game, 1)) == (["Paper"], [1])


def test_a_blind_pick_is_asked():
    players = [{"zone": ["Rocketry"]}, {"influence": ["Oars", "Tools"]}]
    game = real(players, "activate Rocketry")
    assert texts(game) == ["deal Oars", "deal Tools"]
    assert play(game, "Tools").position()["players"][1]["influence"] == ["Oars"]


def test_the_third_editions_feudalism_asks_only_for_the_color_of_an_unseen_card():
    target = {"zone": ["Writing", "Pottery"], "splay": {"blue": "left"}, "hand": [1]}
    game = real([{"zone": ["Feudalism"]}, target], "activate Feudalism", edition="third")
    play(game, "give an epoch 1 card", "blue")
    assert game.position()["players"][1]["splay"] == {}
    assert hand(game, 0) == [1]


def test_it_is_undone_saved_and_pickled_with_its_unknown_cards(opened, tmp_path):
    before = opened.position()
    play(opened, "draw", "unknown", "draw")
    opened.save(tmp_path / "real.json")
    for again in (load(tmp_path / "real.json"), pickle.loads(pickle.dumps(opened)), opened):
        assert str(again.question).startswith("Ben: Which epoch 1 card came up for Ben's hand?")
        for _ in range(3):
            again.undo()
        assert again.position() == before


def test_a_playout_leaves_the_unknown_cards_to_chance(opened):
    for game in (Innovation(2, deal_by_hand=True), opened, play(opened.copy(), "draw")):
        assert game.playout(1) == game.playout(1)
        assert len({game.playout(seed).actions for seed in range(4)}) > 1


def test_covered_cards_must_be_named():
    with pytest.raises(BadPosition, match="name every card in the Zones"):
        real([{"zone": {"red": ["Oars", {"bottom_right": "castle"}]}}, {}])


def test_with_house_rules_every_card_must_be_named():
    fire = Card("Fire", 1, "red", "castle castle leaf -")
    offered = texts(Innovation(2, house_rules=[fire], deal_by_hand=True))
    assert "deal Fire" in offered
    assert "deal unknown" not in offered


def test_echoes_deals_one_card_of_each_set():
    game = Innovation(["Ada", "Ben"], expansions=["echoes"], deal_by_hand=True)
    assert game.question.prompt == "Which is the base card dealt to Ada's hand?"
    assert "deal Soap" not in texts(game)
    game.play("Oars")
    assert game.question.prompt == "Which is the Echoes card dealt to Ada's hand?"
    play(game, "Soap", "unknown", "unknown", "play Oars", "play Bell")
    assert (hand(game, 0), hand(game, 1)) == (["Soap"], [1])


def test_a_dug_artifact_must_be_named():
    players = [{"name": "Ada", "zone": ["Oars"], "hand": ["Archery"]}, {}]
    game = real(players, "play Archery", edition="third", expansions=["artifacts"])
    assert game.question.prompt == "Which epoch 1 Artifacts card came up for Ada's display?"
    assert "deal unknown" not in texts(game)
    assert play(game, "Dancing Girl").position()["players"][0]["display"] == ["Dancing Girl"]


def test_a_demand_for_every_card_of_a_kind_asks_about_each_unknown_one():
    players = [{"zone": ["Parachute"]}, {"hand": [7, 7, "Oars"]}]
    game = real(players, "activate Parachute", edition="third", expansions=["echoes"])
    assert "deal Railroad" not in texts(game)  # it bears a clock
    play(game, "Evolution", "none")
    assert (sorted(hand(game, 0)), hand(game, 1)) == (["Evolution", "Oars"], [7])


def naming(game, events):
    """The answer that makes the game go as the model's events did."""
    if game.question.kind == "picked" and " an epoch" in texts(game)[0]:
        return f"deal an {next(event.proof.back for event in events if event.proof)} card"
    return next(event.item for event in events if event.proof)


def table(game):
    """Nobody can name an epoch card."""
    players = game.position()["players"]
    return [{**player, "dominations": len(player["dominations"])} for player in players]


@pytest.mark.parametrize("seed", range(len(BOXES)))
def test_with_every_card_named_it_is_the_ordinary_game(seed):
    (options, players), dice = options_for(seed), random.Random(seed)
    model = Innovation(players, seed, **options)
    game = Innovation(players, deal_by_hand=True, **options)
    play(game, *(name for player in model.position()["players"] for name in player["hand"]))
    while not model.is_over and len(model.history) < 200:
        assert set(game.moves()) == set(model.moves())
        move = dice.choice(model.moves())
        events = model.play(move)
        done = len(game.play(move))
        while game.question and game.moves()[0].kind == DEAL:
            done += len(game.play(naming(game, events[done:])))
        assert table(game) == table(model)
    assert game.result == model.result


def assert_any_answers_keep_the_game_whole(seed, most):
    (options, players), dice = options_for(seed), random.Random(seed)
    game = Innovation(players, deal_by_hand=True, **options)
    while not game.is_over and len(game.history) < most:
        assert len(set(texts(game))) == len(game.moves())
        vague = [m for m in game.moves() if "unknown" in m.text or " an epoch" in m.text]
        named = [m for m in game.moves() if m not in vague]
        fresh = [m for m in named if m.kind in ("activate", "play") and dice.random() < 0.3]
        is_seen = game.to_move == 0 or "Player 1's" in game.question.prompt or "give" in str(named)
        game.play(dice.choice(fresh or (named or vague if is_seen else vague or named)))
        cards = [card.off_zone for place in game.state.places().values() for card in place]
        assert len(set(cards)) == len(cards) == len(game.ruleset.cards)
        if game.to_move == 0 and not game.mid_action and game.state.turn and dice.random() < 0.2:
            assert game.knowledge(0).sample(seed).position(0) == game.position(0)


@pytest.mark.parametrize("seed", range(len(BOXES)))
def test_any_answers_keep_the_game_whole(seed):
    assert_any_answers_keep_the_game_whole(seed, 150)
