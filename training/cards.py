"""Self-play of Innovation. The net learns the chance that a player wins rather than one rival."""

from collections.abc import Callable
from typing import Any, cast

from innovation_nb import Innovation
from innovation_nb.bots.card_planner import Planner
from innovation_nb.bots.evaluation.card_features import Reader
from innovation_nb.bots.evaluation.card_net import LearnedEvaluation
from innovation_nb.bots.evaluation.card_parts import parts
from innovation_nb.bots.evaluation.cards import CardEvaluation
from innovation_nb.bots.net import Head, Net
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.dice import Dice
from training.learner import Course, Episode

_EXPLORING = 0.015  # the share of actions that are random
_LONGEST = 500  # actions; a longer game teaches little
# Games take these set-ups in turn.
SETUPS: list[dict[str, Any]] = [
    *[{}] * 38,
    *[{"edition": "third"}] * 2,
    *[{"edition": "fourth"}] * 4,
    {"expansions": ["cities"]},
    {"expansions": ["echoes"]},
    {"expansions": ["artifacts"]},
    {"expansions": ["cities", "echoes", "artifacts"]},
    {"players": 3},
    {"players": 4},
]


def player(net: Net | None) -> Callable[[int], list[Episode]]:
    head = None if net is None else Head(net, parts)

    def play(seed: int) -> list[Episode]:
        state = Innovation(seed=seed, **SETUPS[seed % len(SETUPS)]).state
        rules, dice = state.rules, Dice(seed)
        evaluation = CardEvaluation() if head is None else LearnedEvaluation(rules, head)
        planner = Planner(evaluation, dice, len(rules.names))
        states = []
        while state.result is None and len(states) < _LONGEST:
            if state.turn:
                states.append(state)
            if dice.random() < _EXPLORING:
                trial = planner.finish(state, [dice.pick(state.actions())])
            else:
                trial = planner.step(state)
            state = cast(CardState, trial.state)
        winners = state.result.winners if state.result else []
        return _episodes(states, winners[:1] if len(winners) == len(rules.side(0)) else [])

    return play


def _episodes(states: list[CardState], winners: list[int]) -> list[Episode]:
    """The winner against each rival, from both sides."""
    reader, nothing = Reader(states[0].rules), [0.0] * (len(states) - 1)
    return [
        Episode(
            [reader.features(s, s.players[you], s.players[other], True) for s in states],
            [*nothing, float(you == winner)],
        )
        for winner in winners
        for rival in reader.rules.opponents[winner]
        for you, other in ((winner, rival), (rival, winner))
    ]


COURSE = Course(
    parts,
    player,
    is_chance=True,
    games=40_000,
    first_games=1500,
    games_a_round=400,
    rounds_kept=24,
    replays=3,
    unit_decay=0.3,
    units=48,
    rates=(0.003, 0.0002),
    batch=1024,
    averaging=0.004,
)
