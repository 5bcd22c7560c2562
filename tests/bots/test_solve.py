from random import Random

import pytest
from board_tables import ALMOST_A_CITY, table
from card_tables import played, seated

from innovation_nb import Innovation
from innovation_nb.bots import Expert, choose_move, hint, solve
from innovation_nb.bots.solver.blanks import blank
from innovation_nb.card_game.cards import CARDS
from innovation_nb.card_game.rules.card import Card

FIVE = [2, 3, 4, 5, 6]  # one more Domination wins, and the epoch 1 card takes 5 Influence
NO_CASTLE = ["Agriculture", "Clothing", "Code of Laws", "Pottery", "Sailing", "Writing"]
# These leave three cards of epoch 1 unseen, and stop Metalworking at the first one of epoch 2.
CASTLES = ["City States", "Domestication", "Mysticism", "The Wheel"]
CASTLES += [card.name for card in CARDS.values() if card.epoch == 2 and card.bears("castle")]


def texts(moves):
    return [move.text for move in moves]


def test_every_winning_move_is_listed_the_quickest_first():
    game = seated({"zone": ["Sailing"], "influence": ["Physics"], "dominations": FIVE}, ["Oars"])
    solution = solve(game)
    assert texts(solution.moves) == ["dominate 1", "activate Sailing", "draw"]
    assert (bool(solution), solution.status, texts(solution.line)) == (
        True,
        "proved",
        ["dominate 1"],
    )
    assert len(game.history) == 0


def test_a_win_that_takes_two_actions_and_four_choices():
    hand = ["Masonry", "Oars", "Archery", "Metalworking", "Mysticism", "Calendar"]
    game = seated({"zone": ["Sailing"], "hand": hand, "dominations": FIVE}, ["Lighting"])
    solution = solve(game)
    assert texts(solution.moves) == ["play Masonry"]
    assert played(game, *solution.line).winners == [0]


def test_a_card_whose_face_does_not_matter_is_not_turned_up():
    # Clothing scores a card for each of five colors, which could be any of 30,240 sequences.
    zone = ["Clothing", "Gunpowder", "Anatomy", "Physics", "Astronomy"]
    solution = solve(seated({"zone": zone, "dominations": FIVE}, {}))
    assert texts(solution.moves) == ["activate Clothing"]
    assert solution.trials < 2000


def smith(hand=()):
    ada = {"zone": ["Metalworking"], "influence": ["Masonry", "Optics"], "dominations": FIVE}
    return seated(ada | {"hand": [*hand, *CASTLES]}, {}, decks={"1": ["Oars", "Archery"]})


def test_luck_is_no_proof_even_if_it_would_hold():
    game = smith()
    assert played(game.copy(), "activate Metalworking", "dominate 1").winners == [0]
    solution = solve(game)
    assert (solution.moves, solution.status, bool(solution)) == ([], "none", False)
    assert solution.refutation("activate Metalworking").influence("Ada") == 4


def test_a_draw_is_certain_once_every_bad_card_is_accounted_for():
    assert texts(solve(smith(hand=NO_CASTLE)).moves) == ["activate Metalworking"]
    for missing in NO_CASTLE[:2]:  # one bad card in four is enough
        game = smith(hand=[name for name in NO_CASTLE if name != missing])
        assert "activate Metalworking" not in texts(solve(game).moves)


def test_the_second_action_may_depend_on_the_card_drawn():
    solution = solve(seated(["Writing"], {}), lambda game: game.state.players[0].top_epoch == 2)
    assert texts(solution.moves) == ["activate Writing"]
    assert texts(solution.line) == ["activate Writing"]  # and then whichever card came


def test_a_guess_may_not_depend_on_the_card_to_come():
    game = seated(["Empiricism"], {}, actions_left=1)
    assert solve(game, lambda game: game.state.players[0].top_epoch == 9).status == "none"


def test_the_goal_must_hold_against_every_reply():
    game = seated(
        {"zone": ["Gunpowder"], "influence": [3]}, ["Masonry", "Feudalism"], actions_left=1
    )
    # Ben gives up Masonry for 1 or Feudalism for 3, and Ada then scores a 2.
    assert texts(solve(game, lambda g: g.influence("Ada") >= 6).moves) == ["activate Gunpowder"]
    greedy = solve(game, lambda g: g.influence("Ada") >= 8)
    assert greedy.status == "none"
    assert texts(greedy.refutation("activate Gunpowder").history)[-1] == "give Masonry"
    game.play("activate Gunpowder")
    assert greedy.defence(game).text == "give Masonry"
    assert greedy.after(played(game.copy(), "give Feudalism")).status == "proved"
    assert greedy.after(played(game.copy(), "give Masonry")).status == "none"


def test_a_rivals_hand_counts_as_whatever_it_could_be():
    ada = {"zone": ["Oars"], "influence": ["Anatomy"], "dominations": FIVE}
    assert solve(seated(ada, {"hand": ["Sailing"]})).status == "none"


def test_a_card_picked_unseen_may_be_any():
    def strips(*names):
        def goal(game):
            return not set(names) <= set(game.position()["players"][1]["influence"])

        # Ben takes the two cards in the open, so that Ada knows them.
        ben = {"zone": ["Gunpowder"]}
        game = seated(["Rocketry", "Oars", "Masonry"], ben, to_move=1)
        played(game, "activate Gunpowder", "give Oars", "activate Gunpowder")
        game.play("draw")
        return "activate Rocketry" in texts(solve(game, goal).moves)

    assert strips("Oars", "Masonry")
    assert not strips("Oars")
    assert not strips("Masonry")


@pytest.mark.parametrize(
    "avoids",
    [
        lambda game, name: name not in game.position()["players"][0]["hand"],
        lambda game, name: CARDS[name] not in game.state.players[0].hand,
        lambda game, name: name not in "".join(game.position()["players"][0]["hand"]),
    ],
)
def test_a_goal_that_looks_at_a_hidden_card_is_tried_with_each(avoids):
    game = seated(["Gunpowder"], {}, actions_left=1)
    for name in [card.name for card in CARDS.values() if card.epoch == 4][::2]:
        moves = texts(solve(game, lambda game, name=name: avoids(game, name)).moves)
        assert ("draw" in moves) == (name == "Gunpowder")


@pytest.mark.parametrize("name", ["Calendar", "Mapmaking", "Monotheism", "Road Building"])
def test_a_house_rule_that_knows_a_card_by_sight(name):
    wheel = Innovation.card("The Wheel").variant(dogmas="none")

    @wheel.cooperative("Draw from epoch 2. You win, unless it is a certain card.")
    def spin(you):
        if you.draw(2) is not CARDS[name]:
            you.win()

    def solved(ada):
        position = {"players": [{"zone": ["The Wheel"]} | ada, {}], "actions_left": 1}
        return solve(Innovation.from_position(position, house_rules=[wheel])).status

    assert (solved({}), solved({"hand": [name]})) == ("none", "proved")


def with_dogma(effect, ben, **ada):
    """Ada's last action can be The Wheel, with this effect."""
    wheel = Innovation.card("The Wheel").variant(dogmas="none")
    wheel.cooperative("As the test says.")(effect)
    position = {"players": [{"zone": ["The Wheel"], **ada}, ben], "actions_left": 1}
    return Innovation.from_position(position, house_rules=[wheel])


@pytest.mark.parametrize(("is_shown", "status"), [(True, "proved"), (False, "none")])
def test_a_card_that_a_rival_shows_and_keeps_is_remembered(is_shown, status):
    def guess(you):
        rival = you.others()[0]
        card = rival.draw(2)
        if is_shown:
            rival.reveal(card)
        if you.name_color() == card.color:
            you.win()

    held = [card.name for card in CARDS.values() if card.epoch == 2][:5]  # to keep the cases few
    assert solve(with_dogma(guess, {}, influence=held)).status == status


@pytest.mark.parametrize("unlucky", [1, 3, 4, 5, 6])
def test_the_size_of_a_rivals_typed_stack_is_not_known(unlucky):
    def count(you):
        if len(you.others()[0].stack("red")) != unlucky:
            you.win()

    # Five cards are missing from view. For all that Ada knows, any number of them are red.
    blue = ["Physics", "Pottery", "Calendar", "Alchemy", "Experimentation"]
    ben = {"zone": {"red": ["Coal", "Optics"], "blue": blue}}
    assert not solve(with_dogma(count, ben), limit=2000)
    assert solve(with_dogma(count, ben | {"splay": {"red": "left"}}))


@pytest.mark.parametrize("red", [["Oars"], ["Oars", "Archery"], ["Oars", "Archery", "Coal"]])
def test_a_win_that_holds_whatever_lies_under_a_typed_stack(red):
    ada = {"zone": ["Gunpowder"], "influence": ["Translation"], "dominations": FIVE}
    game = seated(ada, {"zone": {"red": red, "blue": ["Writing", "Pottery"]}})
    solution = solve(game)
    assert texts(solution.line) == ["activate Gunpowder", "dominate 1"]
    assert solution.unsettled == []


def test_a_card_under_a_typed_stack_may_be_any_of_its_color():
    ben = {"zone": {"red": ["Oars", "Archery"]}}
    game = seated(["Gunpowder"], ben, actions_left=1)

    def red_of_ben(game):
        return [card.name for card in game.state.players[1].stack("red")[:1]]

    assert solve(game, lambda game: red_of_ben(game) != ["Oars"])
    assert not solve(game, lambda game: red_of_ben(game) == ["Archery"])
    solution = solve(game, lambda game: red_of_ben(game) not in (["Oars"], ["Metalworking"]))
    assert solution.status == "none"
    assert red_of_ben(solution.refutation("activate Gunpowder")) == ["Metalworking"]


def test_a_stack_that_is_not_read_does_not_hinder_a_proof():
    ada = {"zone": ["Agriculture"], "hand": ["Anatomy"], "dominations": FIVE}
    solution = solve(seated(ada, {"zone": {"red": ["Oars", "Archery"]}}))
    assert (texts(solution.moves), solution.unsettled) == (["activate Agriculture"], [])


def test_the_order_of_a_pile_counts_however_deep():
    # Railroad recycles the hand into the empty pile, and Metalworking scores the six with a castle
    # for the Monument if Sailing lies under them.
    hand = ["Sailing", "Oars", "Archery", "Domestication", "Mysticism", "Tools", "The Wheel"]
    ada = {"zone": ["Railroad", "Metalworking"], "hand": hand, "dominations": FIVE}
    game = seated(ada, {"hand": [1] * 7})
    solution = solve(game)
    assert texts(solution.moves) == ["activate Railroad"]
    assert played(game, *solution.line).winners == [0]


@pytest.mark.parametrize("place", [1, 2, 3, 4])
def test_any_card_of_a_stack_can_be_rearranged_to_the_top(place):
    yellow = ["Agriculture", "Domestication", "Fermenting", "Canal Building"]
    yellow.insert(place, "Masonry")
    ada = {"zone": {"blue": ["Publications"], "yellow": yellow}, "dominations": FIVE}
    game = seated(ada | {"hand": ["Oars", "Archery", "Metalworking", "Mysticism"]}, {})
    solution = solve(game)
    assert texts(solution.moves) == ["activate Publications"]
    assert played(game, *solution.line).winners == [0]


def test_in_the_middle_of_an_action():
    ada = {"zone": ["Agriculture"], "hand": ["Anatomy", "Oars"], "dominations": FIVE}
    game = played(seated(ada, {"hand": ["Tools"]}), "activate Agriculture")
    assert texts(solve(game).line) == ["recycle Anatomy", "dominate 1"]
    assert texts(solve(game).moves) == ["recycle Anatomy"]


def test_a_win_in_two_turns_must_survive_the_rivals_turn():
    ada = {"zone": ["Agriculture"], "hand": ["Anatomy"], "dominations": FIVE}
    game = seated(ada, {}, actions_left=1)
    assert solve(game).status == "none"
    solution = solve(game, turns=2)
    assert "activate Agriculture" in texts(solution.moves)
    while not game.is_over:
        game.play(solution.defence(game) if game.to_move else solution.after(game).moves[0])
    assert game.winners == [0]
    # With Influence of his own, Ben takes the only card that she could have.
    rival = {"zone": ["Oars"], "influence": ["Physics"]}
    assert solve(seated(ada, rival, actions_left=1), turns=2).status == "none"


def test_a_limit_is_reported_and_proves_nothing():
    solution = solve(smith(hand=NO_CASTLE), limit=5)
    assert (solution.status, solution.moves) == ("not settled within the limit", [])
    assert "not settled" in repr(solution)
    assert "activate Metalworking" in texts(solution.unsettled)


def test_a_mistake_in_a_goal_is_raised():
    with pytest.raises(AttributeError, match="no_such"):
        solve(smith(), lambda game: game.no_such)


@pytest.mark.parametrize(
    ("options", "words"),
    [({"goal": "win"}, "function of the game"), ({"turns": 0}, "turns"), ({"limit": "x"}, "limit")],
)
def test_bad_arguments(options, words):
    with pytest.raises(ValueError, match=words):
        solve(smith(), **options)


def test_a_blank_has_nothing_of_a_face():
    card = blank(CARDS["Oars"].back, 0)
    assert card.epoch == 1
    for attribute in ["color", "icons", "packed", "traits", "dogmas", "bonuses", "in_zone"]:
        assert hasattr(CARDS["Oars"], attribute)
        assert not hasattr(card, attribute)
    assert not hasattr(blank(None, 0), "epoch")
    assert isinstance(card, Card)


def test_a_city_that_needs_a_conversion():
    poor = {"coins": 1, "tools": 1, "power": [11, 0, 1], "unlocks": 0}
    ada = {"buildings": ALMOST_A_CITY, **poor}  # one more workshop costs 2 coins

    def has_city(game):
        return game.position()["players"][0]["cities"]

    game = table(ada)
    solution = solve(game, has_city)
    assert texts(solution.moves) == ["convert 1 power to 1 coin"]
    assert has_city(played(game, *solution.line))
    assert solve(table(ada | {"tools": 0, "power": [12, 0, 0]}), has_city).status == "none"


@pytest.mark.parametrize(("points", "status"), [(200, "proved"), (0, "none")])
def test_the_last_pass_of_the_board_game(points, status):
    broke = {"coins": 0, "tools": 0, "power": [12, 0, 0], "unlocks": 0}
    done = {"passed": True, "points": 100}
    game = table(broke | {"points": points}, done, done, round=6)
    assert solve(game).status == status
    assert solve(table(broke | {"points": points}, round=6)).status == "none"


def test_the_expert_and_the_hint_follow_a_proof():
    game = smith(hand=NO_CASTLE)
    assert choose_move(Expert(100), game).text == "activate Metalworking"
    ranking = hint(game, 100)
    assert (ranking[0].value, ranking[0].proof) == (1.0, "win")
    assert texts(ranking.line) == ["activate Metalworking", "dominate 1"]
    assert repr(ranking).count("100%") == 1
    assert "100%" not in repr(hint(smith(hand=NO_CASTLE[1:]), 200))


def endings(seeds, **options):
    """The last few positions of bots' games."""
    for seed in seeds:
        game = Innovation(seed=seed, **options)
        game.play_on(lambda game, seed=seed: choose_move("search(1)", game, seed))
        for _ in range(5):
            game.undo()
            yield game.copy()


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [{}, {"edition": "fourth"}, {"expansions": ["cities", "echoes", "artifacts"]}],
    ids=str,
)
def test_proofs_win_in_sampled_games_against_random_replies(options):
    random, proved = Random(0), 0

    def next_move(game, seat):
        if game.to_move != seat:
            return random.choice(game.moves())
        solution = solve(game, limit=1500)
        assert solution.status != "none"
        return solution.moves[0] if solution else None

    for game in endings(range(2), **options):
        seat = game.to_move
        for move in solve(game, limit=1500).moves[-1:]:
            for seed in range(2):
                sample = played(game.knowledge(seat).sample(seed), move)
                sample.play_on(lambda sample, seat=seat: next_move(sample, seat))
                proved += sample.is_over
                assert not sample.is_over or seat in sample.winners
                assert sample.is_over or sample.state.turn == game.state.turn
    assert proved >= 2


@pytest.mark.slow
def test_the_hint_proves_what_solve_does_and_the_expert_takes_it():
    won = [(game, wins) for game in endings(range(3)) if (wins := solve(game).moves)]
    assert len(won) >= 3
    for game, wins in won:
        ranking = hint(game)
        assert {each.move for each in ranking if each.proof} == set(wins)
        assert choose_move("expert", game) is ranking.best
        assert ranking.best in wins
