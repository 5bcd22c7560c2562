"""The video's examples, and mistakes that other implementations and players have made."""

import pytest
from card_tables import answers, played, seat, seated

from innovation_nb.card_game import CARDS


def test_archery_hits_only_those_with_fewer_castles():
    game = seated(
        ["Archery"], {"zone": ["Writing"], "hand": ["Calendar"]}, ["Masonry"], next=["Tools"]
    )
    game.play("activate Archery")
    assert [seat(game, n)["hand"] for n in range(3)] == [["Calendar"], ["Tools"], []]


def test_mysticism_is_shared_first_and_earns_the_free_draw():
    game = seated(
        ["Mysticism"], ["Masonry"], ["Writing"], next=["Agriculture", "Oars", "Tools", "Sailing"]
    )
    game.play("activate Mysticism")
    assert seat(game, 1)["zone"]["yellow"] == ["Agriculture", "Masonry"]
    assert [seat(game, n)["hand"] for n in range(3)] == [["Tools", "Sailing"], ["Oars"], []]


def test_nobody_shares_mysticism_on_the_archery_table():
    game = played(seated(["Mysticism", "Archery"], ["Masonry"]), "activate Mysticism")
    assert seat(game, 1) == seat(seated([], ["Masonry"]), 1)


@pytest.mark.parametrize(("count", "dominations"), [(3, []), (4, ["Technology"])])
def test_masonry_takes_four_castle_cards(count, dominations):
    castles = ["Archery", "Oars", "The Wheel", "Mysticism"]
    game = seated({"zone": ["Masonry"], "hand": [*castles, "Writing"]}, ["Sailing"])
    game.play("activate Masonry")
    assert "play Writing" not in answers(game)
    played(game, *castles[:count], "pass")
    assert seat(game, 0)["dominations"] == dominations


@pytest.mark.parametrize(
    ("card", "given", "epoch"),
    [
        ("Banking", "Coal", 5),
        ("Corporations", "Colonialism", 8),
        ("Enterprise", "Oars", 4),
        ("Mobility", "Writing", 8),
        ("Monotheism", "Writing", 1),
        ("Societies", "Writing", 5),
    ],
)
def test_1_the_follow_up_draw_is_the_targets(card, given, epoch):
    helpers = ["Steam Engine"] if card == "Corporations" else []
    game = seated([card, *helpers], [given])
    events = game.play(f"activate {card}")
    draw = next(event for event in events if event.source == f"deck.{epoch}")
    assert (draw.seat, draw.parent.kind) == (1, "obey")


def test_2_icons_are_counted_once():
    # Gunpowder's target ends up with more factories than the activator, and still does not share.
    game = played(seated(["Gunpowder"], ["Archery", "Coal"]), "activate Gunpowder")
    assert game.icons(1)["factory"] > game.icons(0)["factory"]
    assert (seat(game, 1)["influence"], game.influence(0)) == ([], 1 + 2)


@pytest.mark.parametrize("mover", [0, 1])
def test_3_a_domain_met_at_the_same_instant_goes_to_the_player_whose_turn_it_is(mover):
    both = [
        ["Skyscrapers", "Quantum Theory", "Empiricism", "Mass Media", "Flight"],
        ["Antibiotics", "Rocketry", "Socialism", "Corporations", "Mobility"],
    ]
    game = seated(*both, to_move=mover)
    assert [seat(game, n)["dominations"] for n in (mover, 1 - mover)] == [["Science"], []]


def test_3_a_domain_is_claimed_mid_dogma_on_another_players_turn():
    ben = ["Rocketry", "Socialism", "Corporations", "Antibiotics", "Archery", "Mobility"]
    game = played(seated(["Gunpowder", "Steam Engine"], ben), "activate Gunpowder")
    assert (seat(game, 1)["dominations"], game.to_move) == (["Science"], 0)


def test_4_the_winning_domain_ends_the_game_at_once():
    hand = ["Oars", "Tools", "Writing", "Sailing", "Pottery", "Archery", "Clothing"]
    game = seated({"zone": ["Suburbia"], "hand": hand, "dominations": [1, 2, 3, 4, 5]}, [])
    played(game, "activate Suburbia", *hand[:6])
    assert game.winners == [0]
    assert (seat(game, 0)["hand"], seat(game, 0)["influence"]) == (["Clothing"], [])


def test_5_the_outer_card_resumes_after_the_inner_one():
    ada = {"zone": ["Self Service", "Agriculture"], "hand": ["Tools"], "dominations": [1]}
    game = played(seated(ada, []), "activate Self Service")
    assert (game.question.rule.name, game.is_over) == ("Agriculture", False)
    game.play("recycle Tools")
    assert (game.influence(0), game.winners) == (2, [0])


def test_6_tools_with_two_cards_recycles_both_for_nothing():
    game = seated({"zone": ["Tools"], "hand": ["Oars", "Sailing"]}, [])
    played(game, "activate Tools", "recycle Oars")
    assert game.position()["decks"]["1"][-2:] == ["Oars", "Sailing"]
    assert (seat(game, 0)["zone"], seat(game, 0)["hand"]) == ({"blue": ["Tools"]}, [])


def test_7_road_building_may_stop_at_one_card():
    game = seated({"zone": ["Road Building"], "hand": ["Tools", "Sailing"]}, [])
    played(game, "activate Road Building", "play Tools", "pass")
    assert (seat(game, 0)["hand"], game.mid_action) == (["Sailing"], False)


@pytest.mark.parametrize("order", [["Oars", "Tools"], ["Tools", "Oars"]])
def test_8_the_player_orders_cards_that_go_to_one_pile(order):
    game = seated({"zone": ["Railroad"], "hand": ["Oars", "Tools"]}, [])
    played(game, "activate Railroad", order[0])
    assert game.position()["decks"]["1"][-2:] == order


def test_9_industrialization_archives_in_the_order_drawn():
    game = seated(["Industrialization", "Steam Engine"], [], next=["Democracy", "Emancipation"])
    game.play("activate Industrialization")
    assert seat(game, 0)["zone"]["purple"] == ["Democracy", "Emancipation"]
    assert answers(game) == ["pass", "splay purple right"]


def test_10_could_not_looks_like_chose_not_to():
    seen = []
    for card in ("Mysticism", "Tools"):
        game = played(
            seated({"zone": ["Code of Laws"], "hand": [card]}, []), "activate Code of Laws"
        )
        asked = str(game.view(1).question)
        seen.append((asked, str(game.play("pass").view(1)), game.position(1)))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("card", ["Oars", "Feudalism", "Classification"])
def test_11_a_target_who_cannot_comply_shows_the_hand(card):
    game = seated({"zone": [card], "hand": ["Tools"]}, {"hand": ["Agriculture"]})
    events = game.play(f"activate {card}").view(0)
    assert (1, ("Agriculture",)) in [(e.seat, e.item) for e in events if e.kind == "show hand"]


def test_11_machinery_shows_a_hand_with_no_castle():
    game = seated({"zone": ["Machinery"], "hand": ["Writing"]}, ["Agriculture"])
    events = game.play("activate Machinery").view(1)
    assert [e.item for e in events if e.kind == "show hand"] == [("Writing",)]


def test_12_drawing_back_what_was_recycled_is_still_sharing():
    sixes = ["Canning", "Democracy", "Vaccination"]
    game = seated(["Railroad"], {"zone": ["Rocketry"], "hand": sixes}, decks={"6": []})
    played(game, "activate Railroad", *sixes[:2])
    assert (seat(game, 1)["hand"], len(seat(game, 0)["hand"])) == (sixes, 3 + 1)


def test_12_a_declined_option_earns_no_free_draw():
    game = seated(["Agriculture"], {"zone": ["Pottery"], "hand": ["Oars"]})
    assert seat(played(game, "activate Agriculture", "pass"), 0)["hand"] == []


def test_13_a_splay_does_not_come_back():
    ben = {"zone": ["Archery", "Optics"], "splay": {"red": "up"}, "hand": ["Oars"]}
    game = played(seated(["Gunpowder"], ben, actions_left=1), "activate Gunpowder", "play Oars")
    assert (seat(game, 1)["zone"]["red"], seat(game, 1)["splay"]) == (["Oars", "Optics"], {})


@pytest.mark.parametrize(("teams", "scored"), [(True, 1), (False, 0)])
def test_14_clothing_passes_over_the_partner(teams, scored):
    game = played(seated(["Clothing"], [], ["The Wheel"], [], teams=teams), "activate Clothing")
    assert game.influence(0) == scored


def test_15_currency_scores_and_antibiotics_recycles():
    game = seated({"zone": ["Currency"], "hand": ["Oars"]}, [], next=["Calendar"])
    played(game, "activate Currency", "Oars")
    assert (seat(game, 0)["hand"], seat(game, 0)["influence"]) == ([], ["Calendar"])
    game = played(
        seated({"zone": ["Antibiotics"], "hand": ["Oars"]}, []), "dogma antibiotics", "Oars"
    )
    assert game.position()["decks"]["1"][-1] == "Oars"
    assert [CARDS[name].epoch for name in seat(game, 0)["hand"]] == [8, 8]


def test_16_military_takes_three_of_each_icon():
    zone = ["Coal", "Agriculture", "The Wheel", "Philosophy", "Writing", "Translation"]
    ada = {"zone": zone, "splay": {"blue": "right"}, "hand": ["Software"]}
    game = played(seated(ada, []), "play Software")
    assert (game.icons(0)["crown"], seat(game, 0)["dominations"]) == (1, [])
    game = played(seated({**ada, "splay": {"blue": "up"}}, []), "play Software")
    assert (min(game.icons(0).values()), seat(game, 0)["dominations"]) == (3, ["Military"])


def test_16_diplomacy_takes_twelve_clocks():
    zone = ["Fission", "Databases", "The Internet", "Rocketry", "Writing"]
    game = seated({"zone": zone, "splay": {"blue": "right"}, "hand": ["Software"]}, [])
    assert (game.icons(0)["clock"], seat(game, 0)["dominations"]) == (11, [])
    assert seat(played(game, "play Software"), 0)["dominations"] == ["Diplomacy"]


def test_16_culture_takes_five_splays_right_or_up():
    zone = ["Oars", "Archery", "Masonry", "Agriculture", "Tools", "Writing"]
    zone += ["Mysticism", "City States", "Metric System", "Sailing"]
    splay = {"red": "up", "yellow": "right", "blue": "up", "purple": "right", "green": "left"}
    game = played(seated({"zone": zone, "splay": splay}, []), "activate Metric System")
    assert seat(game, 0)["dominations"] == []
    assert seat(played(game, "splay green right"), 0)["dominations"] == ["Culture"]


def test_17_publications_changes_all_that_follows_from_the_top_card():
    game = seated(["Publications", "Oars", "Fission"], [])
    played(game, "activate Publications", "rearrange red")
    events = game.play("stack Fission")
    assert ("Fission", "Oars") in [event.item for event in events]
    assert game.icons(0)["clock"] == 3 + 1  # Fission's, and that of Publications
    assert game.play("draw")[-1].amount == 9
