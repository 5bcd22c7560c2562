"""Every way in which an action can end, and two sets of rules side by side."""

import pickle
import random

import pytest
from card_tables import every_end
from recorded import applied, essence, records

from innovation_nb import AgeOfInnovation, Card, IllegalMove, Innovation, compare, find, outcomes


def duel(ada, ben=None, edition="first", house_rules=(), **table):
    players = [{"name": "Ada", **ada}, {"name": "Ben", **(ben or {})}]
    return Innovation.from_position({"players": players, **table}, edition, house_rules=house_rules)


def upshot(game):
    return str(game.winners) if game.is_over else essence(game.position())


def unseen_if_possible(game, dice):
    blank = [move for move in game.moves() if "unknown" in move.text or "an epoch" in move.text]
    return dice.choice(blank if blank and dice.random() < 0.6 else game.moves())


def test_the_recorded_outcomes_each_once():
    for case in records("outcomes"):
        expected = [
            str(diff["winners"]) if "winners" in diff else essence(applied(case["position"], diff))
            for diff in case["outcomes"]
        ]
        for edition in case["editions"]:
            game = Innovation.from_position(case["position"], edition)
            found = outcomes(game, f"activate {case['card']}")
            assert found.complete
            assert sorted(upshot(end.game) for end in found) == sorted(expected), case["id"]


@pytest.mark.parametrize("seed", range(4))
def test_merging_loses_no_end_in_random_games(seed):
    game, dice = Innovation(2 + seed % 3, seed), random.Random(seed)
    while not game.is_over:
        move = dice.choice(game.moves())
        ends = zip(range(150), map(upshot, every_end(game.copy(), move)), strict=False)
        if len(ends := [end for _, end in ends]) < 150:
            assert sorted(upshot(end.game) for end in outcomes(game, move)) == sorted(set(ends))
        game.play(move)


def test_the_board_game_agrees_with_brute_force():
    game, dice, choices = AgeOfInnovation(3, seed=2), random.Random(2), 0
    while game.round < 3:
        move = dice.choice(game.moves())
        ends = zip(range(60), every_end(game.copy(), move), strict=False)
        ends = [end.copy() for _, end in ends]
        if 1 < len(ends) < 60:
            choices += 1
            found = [end.game for end in outcomes(game, move)]
            assert all(any(compare(end, other).same for other in found) for end in ends)
            assert sum(compare(a, b).same for a in found for b in found) == len(found)
        game.play(move)
    assert choices > 5


def test_differences_choices_and_the_game_left_alone():
    game = duel({"zone": ["Agriculture"], "hand": ["Tools"]}, next=["Calendar"])
    before = game.record()
    found = outcomes(game, "activate agriculture")
    assert [[str(move) for move in end.choices] for end in found] == [["recycle Tools"], ["pass"]]
    assert [(c.what, c.gained, c.lost) for c in found[0].changes] == [
        ("Ada's hand", [], ["Tools"]),
        ("Ada's Influence pile", ["Calendar"], []),
        ("pile 1", ["Tools"], []),
        ("pile 2", [], ["Calendar"]),
    ]
    assert found[1].changes == []
    assert list(found.frame["points_0"]) == [2, 0]
    found[0].game.play("draw")
    assert game.record() == before
    game.play("draw")
    assert [str(move) for move in found[0].game.history][-1] == "recycle Tools"


def test_from_the_middle_of_an_action():
    game = duel({"zone": ["Pottery"], "hand": ["Tools", "Oars", "Calendar"]})
    assert len(outcomes(game, "activate Pottery")) == 8  # the subsets of the hand
    assert len(outcomes(game, ["activate Pottery", "recycle Oars"])) == 4
    game.play("activate Pottery")
    assert (len(outcomes(game)), len(outcomes(game, "pass"))) == (8, 1)


def test_the_order_of_recycling_counts_when_the_cards_are_drawn_again():
    sixes = ["Canning", "Democracy", "Vaccination", "Encyclopedia", "Emancipation"]
    game = duel({"zone": ["Railroad"], "hand": sixes}, decks={"6": []})
    assert len(outcomes(game, "activate Railroad")) == 10  # any 3 of the 5


def test_many_cards_in_any_order_are_one_end():
    found = outcomes(duel({"zone": ["Railroad"], "hand": [1] * 15 + [2] * 10}), "activate Railroad")
    assert (len(found), found.complete) == (1, True)


def test_a_house_rule_may_depend_on_the_order():
    card = Card("Echo", 1, "red", "castle castle - castle")

    @card.cooperative("Recycle 3 cards. You may then draw from the first one's epoch.")
    def echo(you):
        first = you.may("recycle", you.hand, up_to=2)
        if len(first) == 2 and you.agrees("Draw?"):
            you.draw(first[0].epoch)

    game = duel({"zone": ["Echo"], "hand": [1, 2]}, house_rules=[card])
    assert len(outcomes(game, "activate Echo")) == 6  # none, one of two, both and three ways on


def test_a_long_list_says_that_it_is_cut_short():
    game = duel({"zone": ["Currency"], "hand": [1, 1, 1, 1]})
    assert outcomes(game, "activate Currency", limit=16).complete
    cut = outcomes(game, "activate Currency", limit=15)
    assert (len(cut), cut.complete) == (15, False)
    assert "cut short" in repr(cut)
    assert "cut short" in cut._repr_html_()


def test_bad_requests():
    game = duel({"zone": ["Oars"]})
    with pytest.raises(IllegalMove, match="Tools"):
        outcomes(game, "activate Tools")
    with pytest.raises(ValueError, match="limit must be"):
        outcomes(game, "draw", limit=0)
    with pytest.raises(ValueError, match="must be a game"):
        outcomes("draw")


def test_names_stay_text():
    game = Innovation.from_position({"players": [{"name": "<b>$x$", "zone": ["Oars"]}, {}]})
    for result in (outcomes(game, "draw"), outcomes(game, "draw")[0], compare(game, "draw")):
        assert "<b>" not in result._repr_html_()
        assert "&lt;b&gt;$x$" in result._repr_html_()


def test_two_editions():
    game = duel({"zone": ["Fermenting", "Agriculture"]}, next=["Calendar", "Currency"])
    frame = compare(game, "activate Fermenting").frame.set_index("what")
    # Agriculture lies under Fermenting, whose 2 leaves are on 1 stack: one draw either way.
    assert not frame["differs"].any()
    game = duel({"zone": ["Fermenting", "Sailing"]}, next=["Calendar", "Currency"])
    before = game.record()
    both = compare(game, "activate Fermenting")  # 3 leaves, on 2 stacks
    hand = both.frame.set_index("what").loc["Ada's hand"]
    assert (hand.left, hand.right, hand.differs) == ("+Calendar", "+Calendar, +Currency", True)
    assert not both.same
    assert "* Ada's hand" in repr(both)
    assert game.record() == before


def test_a_move_that_is_legal_on_one_side_only():
    game = duel({"zone": ["Oars"], "influence": [5, 5]})
    both = compare(game, "dominate 2", switches="influence_only")
    assert "Active card" in both.left
    assert [str(change) for change in both.right[0].changes] == ["Ada's Dominations: +2"]
    with pytest.raises(IllegalMove):
        compare(game, "dominate 3", switches="influence_only")
    with pytest.raises(ValueError, match="Did you mean 'switches'"):
        compare(game, "draw", swiches="video")
    with pytest.raises(ValueError, match="same rules"):
        compare(game, "draw", edition="first")


def test_two_positions():
    game = duel({"zone": ["Oars"], "hand": ["Archery"]})
    later = game.copy()
    later.play("play Archery")
    assert [str(change) for change in compare(game, later.position()).changes] == [
        "Ada's red stack: Oars -> Archery, Oars",
        "Ada's hand: -Archery",
        "actions left: 2 -> 1 (-1)",
    ]
    assert compare(game, game.view()).same
    with pytest.raises(ValueError, match="two different games"):
        compare(game, AgeOfInnovation(seed=1))


def test_comparing_a_real_game_makes_up_no_card():
    game = Innovation.from_position({"players": [{"zone": ["Writing"]}, {}]}, deal_by_hand=True)
    both = compare(game, "activate Writing")
    assert len(both.left) == len(both.right) == 1  # Writing never looks at the card that it draws
    assert set(map(str, both.left[0].changes)) == {
        "Player 1's hand: +an epoch 2 card",
        "pile 2: -an epoch 2 card",
    }


def test_an_unknown_card_whose_face_matters_is_a_supposition_and_no_choice():
    players = [{"name": "Ada", "zone": ["Sailing"], "hand": ["Oars"]}, {"zone": ["Archery"]}]
    game = Innovation.from_position({"players": players}, deal_by_hand=True)
    ends = outcomes(game, "activate Sailing")  # draws and plays a 1
    assert len(ends) == 15 - 3
    assert all(end.choices == [] for end in ends)
    (tools,) = [end for end in ends if end.supposes == ["Tools comes up"]]
    assert tools.game.history.note() == "Supposing that Tools comes up."


@pytest.mark.parametrize("seed", range(3))
def test_every_activation_of_a_real_game_has_ends_that_open(seed):
    game, dice = Innovation(2 + seed, seed, deal_by_hand=True), random.Random(seed)
    while not game.is_over and len(game.history) < 150:
        move = unseen_if_possible(game, dice)
        if move.kind == "activate":
            assert not outcomes(game, move, limit=20)[0].game.mid_action
        game.play(move)


def test_unknown_cards_can_be_recycled():
    players = [{"zone": ["Democracy"], "hand": [1, 2, 3]}, {}]
    game = Innovation.from_position({"players": players}, deal_by_hand=True)
    assert len(outcomes(game, "activate Democracy")) == 2**3  # any of the three, or none


def test_switches_are_named_in_plain_words():
    both = compare(duel({"zone": ["Writing"]}), "draw", switches="video")
    assert both.title.endswith("the printed rules against the video's rules")


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("switches", [[], ["full_first_turn"]])
def test_the_first_turns_are_as_long_as_the_compared_rules_make_them(players, switches):
    def opened(switches):
        game = Innovation(players, seed=7, switches=switches)
        for _ in range(players):
            game.play(game.moves()[0])
        return game

    other = [] if switches else ["full_first_turn"]
    both = compare(opened(switches), ["draw"] * 4, switches=other)
    assert not both.same
    assert repr(both.left[0].story) == repr(opened(switches).play_all(*["draw"] * 4))
    assert repr(both.right[0].story) == repr(opened(other).play_all(*["draw"] * 4))


@pytest.mark.parametrize("seed", range(4))
def test_compare_makes_the_games_own_blind_pick(seed):
    ben = {"zone": ["Oars"], "influence": ["Tools", "Writing", "Sailing", "Pottery"]}
    game = Innovation.from_position({"players": [{"zone": ["Rocketry"]}, ben]}, seed=seed)
    game.play("draw")
    compared = compare(game, "activate Rocketry").left[0]
    assert repr(compared.story) == repr(game.play("activate Rocketry"))


@pytest.mark.parametrize("seed", range(3))
def test_compare_keeps_what_a_real_game_has_deduced(seed):
    game, dice = Innovation(2 + seed, seed, deal_by_hand=True), random.Random(seed)
    while not game.is_over and len(game.history) < 150:
        move = unseen_if_possible(game, dice)
        own, compared = outcomes(game, move, limit=9), compare(game, move, limit=9).left
        assert [end.moves[-1].text for end in compared] == [end.moves[-1].text for end in own]
        game.play(move)


def test_house_rules_are_not_compared_on_unknown_cards():
    game = Innovation.from_position({"players": [{"hand": [1]}, {}]}, deal_by_hand=True)
    with pytest.raises(ValueError, match="dealt by hand"):
        compare(game, "draw", house_rules=[Innovation.card("Fission").variant()])


@pytest.mark.parametrize("deal_by_hand", [False, True])
def test_results_pickle(deal_by_hand):
    ada = {"zone": ["Pottery"], "hand": ["Oars", "Tools"]}
    game = Innovation.from_position({"players": [ada, {}]}, deal_by_hand=deal_by_hand)
    ends = outcomes(game, "activate Pottery")
    found = find(game, lambda moment: moment.event.kind == "recycle")
    for result in (ends, ends[0], compare(game, "activate Pottery"), found):
        assert repr(pickle.loads(pickle.dumps(result))) == repr(result)
    both = pickle.loads(pickle.dumps(ends))[0]
    (route,) = both.routes
    assert sorted(map(str, route)) == ["recycle Oars", "recycle Tools"]
    assert both.game.position() == ends[0].game.position()


def test_compare_tells_when_only_the_next_mover_differs():
    game = Innovation(seed=1)
    game.play_on(lambda game: None if game.state.turn else game.moves()[0])
    first, second = game.names[game.to_move], game.names[1 - game.to_move]
    both = compare(game, "draw", switches="full_first_turn")
    assert not both.same
    row = both.frame.set_index("what").loc["next to move"]
    assert (row["left"], row["right"]) == (second, first)
    assert f"next to move: {second}" in str(both)


def test_the_frames_of_compare_print_in_a_windows_code_page():
    game = AgeOfInnovation(seed=1)
    later = game.copy()
    later.play(move := game.moves()[0])
    for result in (compare(game, later), compare(game, move, switches="tiles_bar_tunnels")):
        assert b"0 -> 20 (+20)" in result.frame.to_string().encode("cp1252")


def test_compare_gives_a_draft_pick_to_the_player_whom_each_reading_names():
    game = AgeOfInnovation(["Ada", "Ben", "Cleo"], seed=1, draft=True, start_player=0)
    both = compare(game, "choose Desert", switches="back_and_forth_draft")
    assert str(both.left[0].story[0]) == "Ada chooses Desert."
    assert str(both.right[0].story[0]) == "Cleo chooses Desert."
    assert both.labels == ["the default rules", "back and forth draft"]
