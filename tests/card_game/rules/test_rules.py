"""Set-up, actions, endings, teams and the rule switches."""

import pytest
from card_tables import answers, played, seat, seated

from innovation_nb import Card, IllegalMove, Innovation


@pytest.mark.parametrize(("players", "left"), [(2, 10), (3, 8), (4, 6)])
def test_the_deal(players, left):
    position = Innovation(players, seed=1).position()
    assert [len(pile) for pile in position["decks"].values()] == [left, *[9] * 8, 10]
    assert [Innovation.card(name).epoch for name in position["aside"]] == list(range(1, 10))


def opened(*hands, **options):
    game = seated(*[{"hand": hand} for hand in hands], opening=[], **options)
    return played(game, *[hand[0] for hand in hands])


HANDS = [
    ["Tools", "Oars"],
    ["The Wheel", "Pottery"],
    ["Writing", "Archery"],
    ["Sailing", "Masonry"],
]


@pytest.mark.parametrize(
    ("players", "switches", "movers"),
    [
        (2, (), [1, 0, 0, 1, 1]),
        (3, (), [1, 2, 2, 0, 0]),
        (4, (), [3, 0, 1, 1, 2]),
        (4, "full_first_turn", [3, 3, 0, 0, 1]),
        (2, "video", [1, 1, 0, 0, 1]),
    ],
)
def test_who_begins_and_with_how_many_actions(players, switches, movers):
    game = opened(*HANDS[:players], switches=switches)
    assert [game.play("draw")[-1].seat for _ in movers] == movers


def test_the_opening_pick_is_secret_until_all_have_picked():
    views = []
    for pick in HANDS[0]:
        game = seated(*[{"hand": hand} for hand in HANDS[:2]], opening=[])
        events = game.play(pick)
        views.append((game.position(1), str(events.view(1)), game.history.current.move.public))
    assert views[0] == views[1]


def test_a_draw_moves_up_past_empty_piles():
    game = seated(["Calendar"], [], decks={"2": [], "3": []}, next=["Anatomy"])
    assert seat(played(game, "draw"), 0)["hand"] == ["Anatomy"]


@pytest.mark.parametrize(
    ("direction", "icons"),
    [("none", (2, 1, 0)), ("left", (3, 1, 0)), ("right", (3, 1, 1)), ("up", (3, 1, 1))],
)
def test_archery_under_oars(direction, icons):
    shown = seated({"zone": ["Oars", "Archery"], "splay": {"red": direction}}, []).icons("Ada")
    assert (shown["castle"], shown["crown"], shown["lightbulb"]) == icons


@pytest.mark.parametrize(
    ("card", "influence", "switches", "epochs"),
    [
        ("Calendar", [5, 5], (), [1, 2]),
        ("Calendar", [5, 4], (), [1]),
        ("Oars", [5, 5], (), [1]),
        ("Oars", [5, 5], "influence_only", [1, 2]),
        ("Software", [10] * 6, (), list(range(1, 10))),
    ],
)
def test_what_can_be_dominated(card, influence, switches, epochs):
    game = seated({"zone": [card], "influence": influence}, [], switches=switches)
    assert [move.number for move in game.moves() if move.kind == "dominate"] == epochs


@pytest.mark.parametrize(("players", "goal"), [(2, 6), (3, 5), (4, 4)])
def test_winning_by_dominations(players, goal):
    ada = {"zone": ["Oars"], "influence": [5], "dominations": list(range(2, goal + 1))}
    game = played(seated(ada, *[[]] * (players - 1)), "dominate 1")
    assert (game.winners, game.to_move, game.moves()) == ([0], None, [])
    with pytest.raises(IllegalMove, match="over"):
        game.play("draw")


def test_a_team_wins_with_six_between_them():
    ada = {"zone": ["Oars"], "influence": [5], "dominations": [2, 3, 4]}
    assert not played(seated(ada, [], {"dominations": [5]}, [], teams=True), "dominate 1").is_over
    game = played(seated(ada, [], {"dominations": [5, 6]}, [], teams=True), "dominate 1")
    assert game.winners == [0, 2]


@pytest.mark.parametrize(
    ("ben", "winners"),
    [
        ({"influence": [4]}, [1]),
        ({"influence": [2], "dominations": [1]}, [0]),
        ({"influence": [3], "dominations": [1]}, [1]),
        ({"influence": [3]}, [0, 1]),
    ],
)
def test_drawing_past_epoch_ten(ben, winners):
    game = played(seated({"zone": ["Software"], "influence": [3]}, ben, decks={10: []}), "draw")
    assert (game.winners, game.result.reason) == (winners, "influence")


def test_a_partner_is_no_target_and_earns_no_free_draw():
    game = played(seated(["Archery"], ["Masonry"], [], ["Oars"], teams=True), "activate Archery")
    assert seat(game, 0)["hand"] == []
    game = played(seated(["Writing"], [], ["Tools"], [], teams=True), "activate Writing")
    assert [len(seat(game, n)["hand"]) for n in range(4)] == [1, 0, 1, 0]


@pytest.mark.parametrize(("edition", "partner"), [("first", False), ("third", True)])
def test_road_building_and_the_partner(edition, partner):
    ada = {"zone": ["Road Building"], "hand": ["Tools", "Writing"]}
    game = seated(ada, [], [], [], teams=True, edition=edition)
    played(game, "activate Road Building", "Tools", "Writing")
    assert ("choose Cy" in answers(game)) == partner


@pytest.mark.parametrize(("answer", "cards"), [("yes", [2, 1]), ("no", [1, 0])])
def test_optional_sharing(answer, cards):
    game = played(seated(["Writing"], ["Tools"], switches="optional_sharing"), "activate Writing")
    assert game.to_move == 1
    game.play(answer)
    assert [len(seat(game, n)["hand"]) for n in (0, 1)] == cards


@pytest.mark.parametrize(("switches", "won"), [((), []), ("combined_tally", ["Technology"])])
def test_three_archived_and_three_scored(switches, won):
    hand = ["Oars", "Calendar", "Optics"]
    game = seated({"zone": ["Lighting"], "hand": hand}, [], switches=switches)
    assert seat(played(game, "activate Lighting", *hand), 0)["dominations"] == won


@pytest.mark.parametrize(("actions_left", "won"), [(2, ["Technology"]), (1, [])])
def test_tallies_add_up_within_one_turn_only(actions_left, won):
    ada = {"zone": ["Machine Tools"], "scored": 4}
    game = played(seated(ada, [], actions_left=actions_left), "activate Machine Tools")
    played(game, *["draw"] * 2 * (actions_left == 1), "activate Machine Tools")
    assert seat(game, 0)["dominations"] == won


@pytest.mark.parametrize(("first", "won"), [("Masonry", ["Science"]), ("Rocketry", [])])
def test_a_domain_can_hang_on_the_order_in_which_cards_leave(first, won):
    # Mobility's target gives up its two highest cards without a factory; the others have one.
    ben = ["Masonry", "Antibiotics", "Rocketry", "Flight", "Specialization", "Corporations"]
    ada = {"zone": ["Mobility", "Steam Engine", "Chemistry", "Electricity"]}
    game = played(seated(ada, ben), "activate Mobility")
    assert answers(game) == ["give Masonry", "give Rocketry"]
    assert seat(played(game, first), 1)["dominations"] == won


@pytest.mark.parametrize(
    ("move", "phrases"),
    [
        ("dominate 2", ["10 Influence", "has 7", "Calendar"]),
        ("dominate 3", ["15 Influence", "epoch 3 or higher"]),
        ("dominate 1", ["Ben has already"]),
        ("dominate 10", ["1 to 9"]),
        ("dominate -1", ["1 to 9"]),
        ("achieve Monument", ["Technology is a Domain"]),
        ("activate Tools", ["covered by Calendar"]),
        ("activate Oars", ["play it first"]),
        ("play Writing", ["own hand"]),
        ("pass", ["cannot pass"]),
        ("draw 3", ["epoch 2"]),
        ("splay blue left", ["only a dogma"]),
        ("dominate3", ["15 Influence", "has 7"]),
        ("activateOars", ["play it first"]),
        ("activate Calender", ["Did you mean 'activate Calendar'"]),
    ],
)
def test_an_illegal_move_names_the_rule_and_changes_nothing(move, phrases):
    ada = {"zone": ["Calendar", "Tools"], "hand": ["Oars"], "influence": [3, 4]}
    game = seated(ada, {"dominations": [1]})
    before = game.record()
    with pytest.raises(IllegalMove) as error:
        game.play(move)
    assert str(error.value) == game.why_not(move)
    assert [phrase for phrase in phrases if phrase not in str(error.value)] == []
    assert game.record() == before


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  DRAW ", "draw"),
        ("Draw a card.", "draw"),
        ("meld a.i.", "play A.I."),
        ("play AI", "play A.I."),
        ("Dogma: wheel", "activate The Wheel"),
        ("activate\u00a0TheWheel", "activate The Wheel"),
        ("achieve age 1", "dominate 1"),
        ("achieve1", "dominate 1"),
        ("dogmathewheel", "activate The Wheel"),
        ("dominate epoch \uff11", "dominate 1"),
    ],
)
def test_typed_moves(typed, meant):
    game = seated({"zone": ["The Wheel"], "hand": ["A.I."], "influence": [5]}, [])
    assert str(game.read_move(typed)) == meant
    assert game.why_not(typed) is None


def test_what_a_house_rule_does_before_a_question_is_done_once():
    haste = Card("Haste", 1, "red", "- leaf leaf leaf")

    @haste.cooperative("Take one more action. You may score a hand card.")
    def hurry(you):
        you.game.actions_left += 1
        you.may("score", you.hand)

    players = [{"zone": ["Haste"], "hand": ["Oars"]}, {"zone": ["Tools"]}]
    game = Innovation.from_position({"players": players}, house_rules=[haste])
    for move in ["activate Haste", "pass"] * 2:
        game.play(move)
    assert game.position()["actions_left"] == 2


def test_an_oddly_spelled_domination_is_not_said_to_break_a_rule():
    ada = {"zone": ["Agriculture"], "influence": [5]}
    game = Innovation.from_position({"players": [ada, {}]})
    assert "Did you mean 'dominate 1'" in game.why_not("dominate 01")


def test_cards_from_the_zone_and_the_hand_go_in_the_order_chosen():
    kiln = Card("Kiln", 1, "red", "castle castle - leaf")

    @kiln.cooperative("Score all your Active cards and hand cards.")
    def fire(you):
        you.must("score", you.active_cards() + you.hand, 2)

    position = {"players": [{"zone": ["Kiln"], "hand": ["Tools"]}, {}]}
    game = Innovation.from_position(position, house_rules=[kiln])
    game.play("activate Kiln")
    assert [move.text for move in game.moves()] == ["score Kiln", "score Tools"]
