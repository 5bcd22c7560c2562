from random import Random

import pytest
from card_tables import SETUPS, played, seated

from innovation_nb import AgeOfInnovation, Innovation, hint
from innovation_nb.bots import Expert, Search, builtin, choose_move

QUICK = Search(300)
THINKERS = ["greedy", QUICK, Expert(300)]


def play_on(game, bots, moves=3000, seed=0):
    while not game.is_over and len(game.history) < moves:
        game.play(choose_move(bots[game.to_move % len(bots)], game, seed))
    return game


def twins(number):
    """Two games that differ in Ben's hand and Influence, the piles and the seed, and in no more."""
    ada = {"zone": ["Agriculture", "Sailing"], "hand": ["Tools", "Calendar", "Oars"]}
    hidden = [("Writing", "Currency"), ("Mysticism", "Mapmaking")]
    for seed, (held, scored) in enumerate(hidden, 2 * number):
        ben = {"zone": ["Archery"], "hand": [held], "influence": [scored]}
        yield Innovation.from_position({"players": [ada, ben]}, seed=seed)


@pytest.mark.parametrize("opening", [(), ("activate Agriculture",)])
@pytest.mark.parametrize("bot", ["random", *THINKERS, lambda view, m: view.sample().moves()[-1]])
def test_a_choice_is_the_same_whatever_is_hidden(bot, opening):
    for seed in range(5):
        one, other = (played(game, *opening) for game in twins(seed))
        assert one.position() != other.position()
        assert one.position(0) == other.position(0)
        assert choose_move(bot, one, seed) is choose_move(bot, other, seed)


def test_every_value_of_a_hint_is_the_same_whatever_is_hidden():
    one, other = twins(0)
    assert hint(one, 1500) == hint(other, 1500) != hint(one, 1500, seed=1)


def test_the_dummys_hidden_territory_does_not_change_a_hint():
    position = play_on(AgeOfInnovation(2, seed=3), ["random"], 6).position()
    hints = []
    for size in (12, 15):
        position["dummy"]["territory"] = size
        hints.append(hint(AgeOfInnovation.from_position(position), 200))
    assert hints[0] == hints[1]


@pytest.mark.parametrize("bot", THINKERS)
def test_a_win_in_one_is_taken(bot):
    ada = {"zone": ["Sailing"], "influence": ["Physics"], "dominations": [2, 3, 4, 5, 6]}
    assert choose_move(bot, seated(ada, ["Oars"], actions_left=1)).text == "dominate 1"


def test_only_the_search_sees_a_win_in_two():
    # Playing Masonry, then activating it on four castles, claims Technology: the sixth Domination.
    hand = ["Masonry", "Oars", "Archery", "Metalworking", "Mysticism", "Calendar"]
    ada = {"zone": ["Sailing"], "hand": hand, "dominations": [1, 2, 3, 4, 5]}
    ben = {"zone": ["Lighting"], "influence": ["Flight", "Rocketry", "Mobility", "Skyscrapers"]}
    game = seated(ada, ben, actions_left=2)
    assert choose_move("greedy", game).text != "play Masonry"
    assert hint(game, 4000)[0][:2] == (game.read_move("play Masonry"), 1.0)


def test_the_search_sacrifices_power_to_afford_an_action():
    game = AgeOfInnovation(3, seed=1)
    while game.state.turn == 0 or game.mid_action:
        game.play(choose_move("random", game))
    position = game.position() | {"round": 6}
    mover = position["players"][game.to_move]
    mover.update(coins=0, tools=0, scholars=0, books={}, power=[0, 2, 3], unlocks=0)
    game = AgeOfInnovation.from_position(position)
    sacrifice = next(each for each in hint(game, 1500) if each.move.text == "sacrifice power")
    assert sacrifice.visits > 0  # it opens the actions that cost 4, so it is played out


@pytest.mark.parametrize("setup", SETUPS[::3] + SETUPS[-1:], ids=str)
def test_card_games_are_played_to_the_end(setup):
    game = Innovation(seed=5, switches="video", **setup)
    assert play_on(game, [Search(1), Expert(1), "random"]).is_over


@pytest.mark.parametrize("options", [{"players": 2}, {"players": 5, "draft": True}], ids=str)
def test_board_games_are_played_from_set_up_to_the_end(options):
    game = play_on(AgeOfInnovation(seed=5, **options), ["greedy", Search(1), *["random"] * 3])
    assert game.is_over
    assert min(game.result.points[:2]) > 90  # random play scores about 66


def test_greedy_beats_random():
    for seed in range(2):
        bots = ["greedy", "random"][:: 1 if seed % 2 else -1]
        assert play_on(Innovation(2, seed), bots).winners == [bots.index("greedy")]


def test_partners_play_for_their_side():
    ada = {"zone": ["Sailing"], "influence": ["Physics"]}
    partner = {"dominations": [2, 3, 4, 5, 6]}
    position = {"players": [ada, {}, partner, {}], "actions_left": 1}
    game = Innovation.from_position(position, teams=True)
    assert hint(game, 200)[0][:2] == (game.read_move("dominate 1"), 1.0)


@pytest.mark.parametrize("bot", THINKERS)
def test_house_rules_are_searched_like_any_others(bot):
    wheel = Innovation.card("The Wheel").variant(dogmas="none")

    @wheel.cooperative("Say yes as often as you like. Then you win.")
    def spin(you):
        while you.agrees("Again?"):
            pass
        you.win()

    position = {"players": [{"zone": ["The Wheel"], "hand": ["Physics"]}, {}]}
    game = Innovation.from_position(position | {"actions_left": 1}, house_rules=[wheel])
    assert choose_move(bot, game).text == "activate The Wheel"


def test_bots_play_a_game_dealt_by_hand():
    game, random = Innovation(2, deal_by_hand=True), Random(1)
    while game.state.turn < 8:
        is_deal = game.moves()[0].kind == "deal"
        seen = [move for move in game.moves() if move.text != "deal unknown"]
        game.play(random.choice(seen) if is_deal else choose_move(Search(60), game))
    assert all(player["zone"] for player in game.position()["players"])


def test_no_hint_is_given_for_a_hand_that_nobody_entered():
    game = played(Innovation(2, deal_by_hand=True), *["deal unknown"] * 4)
    with pytest.raises(ValueError, match="cards were dealt unseen"):
        hint(game)


def test_a_deadlock_is_broken(monkeypatch):
    monkeypatch.setattr(builtin, "PATIENCE", 0)
    game = seated({"zone": ["Sailing"], "influence": ["Physics"]}, ["Oars"])
    assert len({choose_move("greedy", game, seed) for seed in range(30)}) == 3


@pytest.mark.parametrize("game_type", [Innovation, AgeOfInnovation])
def test_a_hint_ranks_every_move_as_the_expert_would(game_type):
    game = play_on(game_type(3, seed=2), ["random"], 25)
    ranking = hint(game, 300, seed=4)
    values = [each.value for each in ranking]
    assert sorted(each.move.text for each in ranking) == sorted(map(str, game.moves()))
    assert 1 >= values[0] >= values[-1] >= 0
    assert values == sorted(values, reverse=True)
    assert ranking.best is choose_move(Expert(300), game, 4)
    assert ranking == hint(game.copy(), 300, seed=4)
    assert list(ranking.frame.columns) == ["move", "value", "visits", "line", "points", "proof"]
    assert ranking.best.text in repr(ranking)


def test_a_name_stays_text_in_a_hint():
    html = hint(Innovation(["<i>$A$</i>", "<b>"], seed=1), 20)._repr_html_()
    assert "&lt;i&gt;$A$" in html
    assert "<i>" not in html
