import gc
import pickle
from types import FunctionType, ModuleType

import pytest
from card_tables import played, seated

from innovation_nb import AgeOfInnovation, Innovation
from innovation_nb.bots import BotError, Search, bot_name, choose_move, make_bot
from innovation_nb.core.game import Game
from innovation_nb.core.history import History
from innovation_nb.core.node import Node
from innovation_nb.core.state import State


def farmer():
    return seated({"zone": ["Agriculture"], "hand": ["Sailing"]}, {"hand": ["Oars"]})


def view_of(game, seed=0):
    views = []
    choose_move(lambda view, moves: views.append(view) or moves[0], game, seed)
    return views[0]


def drawer(view, moves):
    return "Draw!"


class Chooser:
    def choose(self, view, moves):
        return "draw"

    def helper(self):
        raise AssertionError


class Decider:
    def decide(self, view, moves):
        return "draw"


class Caller:
    def __call__(self, view, moves):
        return "draw"


@pytest.mark.parametrize("bot", [drawer, Chooser, Chooser(), Decider, Caller, Caller()])
def test_a_bot_is_a_function_class_or_instance(bot):
    game = farmer()
    assert choose_move(bot, game) is game.read_move("draw")
    assert len(game.history) == 0


def test_names():
    bots = ["Greedy ", make_bot("search"), Search(50), drawer, Chooser, make_bot(Chooser)]
    names = ["greedy", "search", "search(50)", "drawer", "Chooser", "Chooser"]
    assert [bot_name(bot) for bot in bots] == names


@pytest.mark.parametrize(
    ("bot", "error", "words"),
    [
        ("gredy", ValueError, "Did you mean 'greedy'"),
        (3, ValueError, "3 is not a bot"),
        (lambda view, moves: 1 / 0, BotError, "At move 1, Ada's bot .* raised ZeroDivisionError"),
        (lambda view, moves: "dominate 3", BotError, "answered 'dominate 3'.* 15 Influence"),
        (lambda view, moves: None, BotError, "answered None"),
        (lambda view: None, BotError, "raised TypeError"),
    ],
)
def test_a_bad_bot_is_named_with_its_fault(bot, error, words):
    with pytest.raises(error, match=words):
        choose_move(bot, farmer())


@pytest.mark.parametrize("iterations", [0, -1, 1.5, "many", True, 10**20])
def test_a_budget_is_a_positive_whole_number(iterations):
    with pytest.raises(ValueError, match="iterations must be"):
        Search(iterations)


def test_a_bot_cannot_change_the_game_through_its_arguments():
    def vandal(view, moves):
        moves.clear()
        view.question.moves.clear()
        view.me["hand"].clear()
        view.after("play Sailing")
        return "draw"

    game = farmer()
    before = game.position(), game.moves()
    choose_move(vandal, game)
    assert (game.position(), game.moves()) == before


def test_there_is_no_move_after_the_end_or_for_chance():
    game = Innovation(2, seed=1)
    while not game.is_over:
        game.play(choose_move("random", game))
    with pytest.raises(ValueError, match="game is over"):
        choose_move("random", game)
    with pytest.raises(ValueError, match="chance"):
        choose_move("random", Innovation(2, deal_by_hand=True))


def test_the_random_bot_is_uniform_and_follows_its_seed():
    game = farmer()
    picks = [choose_move("random", game, seed) for seed in range(600)]
    assert all(160 < picks.count(move) < 240 for move in game.moves())
    assert picks[:20] == [choose_move("random", game, seed) for seed in range(20)]


def test_a_view_samples_games_that_agree_with_it():
    view = view_of(farmer())
    assert view.me["hand"] == ["Sailing"]
    assert view.after("play Sailing").position()["players"][0]["zone"]["green"] == ["Sailing"]
    assert len({view.sample().position()["players"][1]["hand"][0] for _ in range(20)}) > 5


def test_a_search_bot_can_go_to_a_worker():
    assert pickle.loads(pickle.dumps(Search(70))).iterations == 70


def reachable(root):
    """All data that hangs from an object, bound methods and closures included."""
    found, waiting = {}, [root]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | ModuleType):
            found[id(thing)] = thing
            is_function = isinstance(thing, FunctionType)
            waiting += (thing.__closure__ or ()) if is_function else gc.get_referents(thing)
    return list(found.values())


SECRET_SEED = 987_654_321_987


@pytest.mark.parametrize("game_type", [Innovation, AgeOfInnovation])
def test_nothing_hidden_hangs_from_a_view(game_type):
    game = game_type(2, seed=SECRET_SEED)
    while len(game.history) < 20 or not game.mid_action:
        played(game, choose_move("random", game))
    for _ in range(2):  # in mid-action, then between actions
        things = reachable(view_of(game, SECRET_SEED))
        assert not [thing for thing in things if isinstance(thing, Game | History | Node)]
        assert SECRET_SEED not in [thing for thing in things if isinstance(thing, int)]
        for state in [thing for thing in things if isinstance(thing, State)]:
            if game_type is Innovation:
                assert not any([*state.piles, state.aside])
                assert not any(player.hand + player.influence for player in state.players)
            else:
                assert state.dummy_territory == 0
        while game.mid_action:
            game.undo()
