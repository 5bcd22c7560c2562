"""The cards' rulings that the recorded cases leave out: teams, chance, ties and the like."""

import pytest
from card_tables import answers, played, seat, seated

from innovation_nb import Innovation


def kinds(events, kind):
    return [event for event in events if event.kind == kind]


def test_tools_with_three_cards_or_more_recycles_exactly_three():
    ada = {"zone": ["Tools"], "hand": ["Oars", "Sailing", "Pottery", "Masonry"]}
    game = played(seated(ada, [], next=["Optics"]), "activate Tools", "recycle Oars")
    assert "pass" not in answers(game)
    played(game, "recycle Sailing", "recycle Pottery")
    assert seat(game, 0)["zone"]["red"] == ["Optics"]


def test_a_sharer_who_only_reveals_earns_the_free_draw():
    ben = {"zone": ["Coal"], "hand": ["Pottery"]}
    events = seated(["Specialization"], ben).play("activate Specialization")
    assert [event.item for event in kinds(events, "reveal")] == ["Pottery"]
    assert (len(kinds(events, "transfer")), len(kinds(events, "free draw"))) == (0, 1)


def test_a_sharer_who_only_shows_a_hand_as_proof_earns_none():
    ben = {"zone": ["Pottery", "The Wheel"], "hand": ["Writing"]}
    ada = ["Clothing", "Tools"]
    events = seated(ada, ben).play("activate Clothing")
    assert (len(kinds(events, "show hand")), len(kinds(events, "free draw"))) == (1, 0)


def test_rocketry_picks_by_owner_and_epoch_and_leaves_the_partner_alone():
    piles = [{"influence": ["Oars", "Sailing", "Optics"]}, {"influence": ["Tools"]}]
    game = seated(["Rocketry"], *piles, {"influence": ["Calendar"]}, teams=True)
    game.play("activate Rocketry")
    assert answers(game) == [
        "recycle epoch 1 of Ben",
        "recycle epoch 2 of Dee",
        "recycle epoch 3 of Ben",
    ]
    (event,) = kinds(game.play("recycle epoch 1 of Ben"), "recycle")
    assert (event.seen_by, event.view(0).item) == ([1], None)
    assert not game.mid_action  # three clocks make one card


def test_rocketry_leaves_a_tie_to_chance():
    position = {"players": [{"zone": ["Rocketry"]}, {"influence": ["Oars", "Sailing"]}]}
    games = [
        played(Innovation.from_position(position, seed=n), "activate Rocketry") for n in range(20)
    ]
    assert {tuple(seat(game, 1)["influence"]) for game in games} == {("Oars",), ("Sailing",)}


@pytest.mark.parametrize(("teams", "scored"), [(False, 0), (True, 8)])
def test_democracy_must_beat_every_opponent_but_not_the_partner(teams, scored):
    ada = {"zone": ["Democracy"], "hand": ["Oars"]}
    cy = {"zone": ["Philosophy"], "hand": ["Sailing"]}
    game = seated(ada, [], cy, [], teams=teams)
    played(game, "activate Democracy", "recycle Sailing", "recycle Oars")
    assert (game.influence("Cy"), game.influence("Ada")) == (8, scored)


def test_democracy_counts_afresh_with_every_activation():
    ada = {"zone": ["Democracy"], "hand": ["Oars", "Tools"]}
    ben = {"zone": ["Philosophy"], "hand": ["Sailing"]}
    game = played(seated(ada, ben), "activate Democracy", "recycle Sailing", "pass")
    played(game, "activate Democracy", "recycle Oars", "pass")
    assert game.influence("Ada") == 8


def test_fission_hits_everyone_and_stops_the_activation_but_not_the_turn():
    ada = {"zone": ["Fission"], "hand": ["Oars"], "dominations": [1]}
    cy = {"zone": ["Satellites"], "influence": ["Tools"]}
    game = seated(ada, ["Sailing"], cy, ["Pottery"], teams=True, next=["Robotics"])
    events = game.play("activate Fission")
    assert [event.seat for event in kinds(events, "reveal")] == [1]
    players = game.position()["players"]
    assert not any(p["zone"] or p["hand"] or p["influence"] for p in players)
    assert (players[0]["dominations"], game.to_move, answers(game)) == ([1], 0, ["draw"])


@pytest.mark.parametrize(("card", "drawn"), [("Oars", 1), ("Gunpowder", 0), ("Vaccination", 0)])
def test_a_solo_resolution_skips_the_supremacy_dogma_and_nobody_shares(card, drawn):
    ben = {"zone": ["Masonry"], "hand": ["Sailing"], "influence": ["Tools"]}
    game = played(seated(["Self Service", card], ben), "activate Self Service")
    assert (len(seat(game, 0)["hand"]), game.influence("Ada")) == (drawn, 0)
    assert (seat(game, 1)["hand"], seat(game, 1)["influence"]) == (["Sailing"], ["Tools"])


@pytest.mark.parametrize(("cy", "winners"), [([], []), ([2], []), ([2, 5], [0, 2])])
def test_self_service_compares_the_teams(cy, winners):
    ada = {"zone": ["Self Service"], "dominations": [1]}
    others = {"dominations": [3]}, {"dominations": cy}, {"dominations": [4]}
    assert played(seated(ada, *others, teams=True), "activate Self Service").winners == winners


@pytest.mark.parametrize(("cy", "winners"), [([1], [0, 2]), ([2], [])])
def test_ai_compares_single_players_and_a_tie_wins_nothing(cy, winners):
    ben = {"zone": ["Robotics"], "influence": [2]}
    dee = {"zone": ["Software"], "influence": [3]}
    game = seated(["A.I."], ben, {"influence": cy}, dee, teams=True)
    assert played(game, "activate A.I.").winners == winners


def test_bioengineering_leaves_the_partner_alone_and_partners_can_tie():
    game = seated(["Bioengineering", "Agriculture"], [], ["Pottery"], [], teams=True)
    game.play("activate Bioengineering")
    assert (seat(game, 2)["zone"], game.is_over) == ({"blue": ["Pottery"]}, False)


def test_construction_disregards_a_partner_with_five_colors():
    ada = ["Construction", "Masonry", "The Wheel", "Tools", "Mysticism"]
    cy = ["Oars", "Agriculture", "Sailing", "Pottery", "Code of Laws"]
    game = played(seated(ada, [], cy, [], teams=True), "activate Construction")
    assert seat(game, 0)["dominations"] == ["Military"]


@pytest.mark.parametrize(
    ("card", "mine", "answer"),
    [("Classification", "Tools", "play Tools"), ("Socialism", "Mysticism", "yes")],
)
def test_hands_are_taken_from_opponents_only(card, mine, answer):
    hands = {"hand": ["Writing"]}, {"hand": ["Pottery"]}, []
    game = played(seated({"zone": [card], "hand": [mine]}, *hands, teams=True), f"activate {card}")
    game.play(answer)
    assert (seat(game, 1)["hand"], seat(game, 2)["hand"]) == ([], ["Pottery"])


def test_optics_gives_nothing_to_the_partner():
    rich = [{"influence": [epoch]} for epoch in (5, 6)]
    ada = {"zone": ["Optics"], "influence": ["Oars"]}
    game = seated(ada, rich[0], [], rich[1], teams=True, next=["Alchemy"])
    assert seat(played(game, "activate Optics"), 0)["influence"] == ["Oars"]


def test_mass_media_spares_nobody():
    ada = {"zone": ["Mass Media"], "hand": ["Oars"], "influence": [2]}
    game = seated(ada, {"influence": [3]}, {"influence": [2, 2]}, [], teams=True)
    played(game, "activate Mass Media", "recycle Oars", "name epoch 2")
    while game.mid_action:
        game.play(game.moves()[0])
    assert [game.influence(number) for number in range(4)] == [0, 3, 0, 0]


@pytest.mark.parametrize(
    ("dominations", "edition", "winners", "words"),
    [
        ([1], "first", [1, 3], "win"),
        ([], "first", [0, 1, 2, 3], "share the win"),
        ([], "third", [0, 1, 2, 3], "draw the game"),
    ],
)
def test_teams_tied_on_influence(dominations, edition, winners, words):
    ada = {"zone": ["Software"], "influence": [5]}
    others = {"influence": [2]}, [], {"influence": [3], "dominations": dominations}
    game = seated(ada, *others, teams=True, edition=edition, decks={"10": []})
    assert words in str(game.play("draw")[-1])
    assert game.winners == winners
