import pytest
from card_tables import random_steps

from innovation_nb import AgeOfInnovation, Innovation


@pytest.fixture(params=[Innovation, AgeOfInnovation], ids=lambda kind: kind.__name__)
def kind(request):
    return request.param


@pytest.fixture
def game(kind):
    """Some way in, in the middle of an action that has at least two answers."""
    game = kind(players=["Ada", "Бен", "千代"], seed=3)
    for number, _ in enumerate(random_steps(game, 3)):
        if number > 60 and game.mid_action and len(game.moves()) > 1:
            return game
    raise AssertionError("the game has no choice in mid-action")
