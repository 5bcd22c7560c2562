import random

import pytest
from board_tables import ALMOST_A_CITY, EXAMPLE_FUTURISTS, me, table

from innovation_nb import AgeOfInnovation, hint
from innovation_nb.board_game import TILES
from innovation_nb.bots import Expert, Search, choose_move
from innovation_nb.bots.board_funding import fundings, price_of, within_means
from innovation_nb.bots.evaluation.board_features import Describer
from innovation_nb.bots.evaluation.board_learned import LearnedBoardEvaluation, shipped_heads

PASSED = {"passed": True}
BROKE = {"coins": 0, "tools": 0, "power": [12, 0, 0]}


def last_to_play(ada, **common):
    """Round 6, in which palaces and universities give 5 points and schools 4."""
    return table(ada, PASSED, PASSED, round=6, next_order=[1, 2], **common)


def short_of_a_city(**ada):
    """A workshop on C1, for 1 tool and 2 coins, founds it. Every power action is used."""
    used = [key for key, tile in TILES.items() if tile.kind == "power action"]
    return last_to_play({**BROKE, "buildings": ALMOST_A_CITY, **ada}, used_actions=used)


def play_out(game, bot):
    game.play_on(lambda game: choose_move(bot, game))
    return game


def random_moments(seed, **options):
    game, dice = AgeOfInnovation(seed=seed, **options), random.Random(seed)
    while not game.is_over:
        yield game
        moves = game.moves()
        lasting = [move for move in moves if move.kind not in ("pass", "convert")]
        game.play(dice.choice(lasting if lasting and dice.random() < 0.9 else moves))


def test_a_funding_is_legal_and_makes_its_action_legal():
    funded = 0
    for game in random_moments(3, players=2):
        if game.mid_action or game.state.phase != "actions" or game.state.acted:
            continue
        you = game.state.players[game.to_move]
        for move in within_means(you):
            if move not in game.moves() and move.kind in ("build", "upgrade", "send", "invent"):
                for plan in fundings(you, price_of(you, move)):
                    trial = game.copy()
                    trial.play_all(*plan)
                    assert move in trial.moves()
                    funded += 1
    assert funded > 50


@pytest.mark.parametrize("bot", [Search(300), Expert(300)], ids=["search", "expert"])
def test_it_converts_to_pay_for_a_city(bot):
    game = play_out(short_of_a_city(coins=1, power=[8, 0, 4]), bot)
    assert len(me(game)["city_markers"]) == 1


def test_a_hint_shows_the_conversions_with_their_action_and_the_final_points():
    game = short_of_a_city(coins=1, power=[8, 0, 4])
    ranking = hint(game)
    line = [move.text for move in ranking.line]
    assert sorted(line[:2]) == ["convert 1 power to 1 coin", "convert 3 power to 1 tool"]
    assert line[2] == "build C1"
    assert sorted(map(str, game.moves())) == sorted(str(rating.move) for rating in ranking)
    assert ranking[0].points == pytest.approx(play_out(game, "expert").result.points[0], abs=1)


@pytest.mark.parametrize("bot", [Search(600), Expert(600)], ids=["search", "expert"])
def test_it_plans_several_turns_ahead(bot):
    # The guild gives nothing, but the school after it gives 4 points and a competency.
    game = play_out(last_to_play({**BROKE, "coins": 11, "tools": 5}), bot)
    assert me(game)["buildings"] == {"D3": "school"}


def test_it_unlocks_an_action_that_is_worth_it():
    # 3 power convert to only 1 tool. The Illusionists get 2 for them, and make a coin of one.
    game = short_of_a_city(power=[9, 0, 3], coins=1, unlocks=1, community="illusionists")
    assert hint(game).best.kind == "unlock"
    assert len(me(play_out(game, "expert"))["city_markers"]) == 1


def test_it_builds_on_its_time_travel_tile_before_the_end():
    home = next(move.item for move in table({"tools": 20}).moves() if move.kind == "build")
    ada = {**BROKE, "coins": 2, "tools": 10, "time_travel": [home.name]}
    assert me(play_out(last_to_play(ada), Expert(300)))["time_travel"] == []


def test_it_does_not_know_the_dummys_hidden_tile():
    hints = []
    for territory in (12, 15):
        game = AgeOfInnovation(2, seed=1, dummy_territory=territory)
        while game.state.phase != "actions":
            game.play(game.moves()[0])
        hints.append([(str(each.move), each.value, each.points) for each in hint(game, 100)])
    assert hints[0] == hints[1]


def test_a_house_rule_is_valued_by_what_it_gives():
    def value(*house_rules):
        ada = {"competencies": ["comp_power_action"]}
        state = table(ada, house_rules=house_rules).state.copy()
        return LearnedBoardEvaluation(shipped_heads()).value(state, 0)

    printed = TILES["comp_power_action"]
    same = printed.variant("The same.")
    better = printed.variant("More power.", action={"power": 9})
    richer = printed.variant("And coins.", income={"coins": 5})
    assert value(same) == value()
    assert value(better) > value() + 200
    assert value(richer) > value() + 200


def test_describing_a_position_changes_nothing_and_does_not_depend_on_what_came_before():
    describer = Describer()
    for game in random_moments(5, players=3, futurists=EXAMPLE_FUTURISTS, draft=True):
        if not game.mid_action and len(game.history) % 3 == 0:
            state = game.state.copy()
            before, you = state.position(None), state.players[state.to_move]
            features = describer.describe(you).all_features()
            assert features == Describer().describe(you).all_features()
            assert state.position(None) == before


def test_a_users_evaluation_steers_the_search():
    hoarder = Search(200, evaluation=lambda state, seat: state.players[seat].levels[1])
    game = table({"scholars": 1})
    assert choose_move(hoarder, game).text == "send scholar to law for 3 steps"


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {"players": 2, "future_and_past": False, "switches": "0.1.0"},
        {"players": 2, "draft": ["futurists"], "futurists": EXAMPLE_FUTURISTS},
        {"players": 3, "map": "small", "switches": ["unlock_must_be_used"], "include": ["mechas"]},
    ],
)
def test_the_expert_outscores_greedy_bots_in_any_set_up(options):
    game = AgeOfInnovation(seed=8, **options)
    game.play_on(lambda game: choose_move("greedy" if game.to_move else Expert(1), game))
    assert game.winners == [0]
