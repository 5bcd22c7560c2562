"""Either game as a PettingZoo environment, for a course on reinforcement learning."""

import sys
from collections.abc import Callable
from random import Random
from typing import Any

from innovation_nb.analysis.simulation.planning import checked_options
from innovation_nb.core.errors import IllegalMove
from innovation_nb.core.game import MOST_MOVES, Game
from innovation_nb.core.measures import Observation
from innovation_nb.core.moves import Move
from innovation_nb.core.validation import seed_or_random, whole_number, words

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ImportError as error:
    _advice = (
        'Install it with pip install ".[rl]" in the project\'s folder, or anywhere with '
        "pip install pettingzoo."
    )
    if sys.version_info >= (3, 15):
        _advice = "Up to version 1.28 it cannot be installed on Python 3.15, so use Python 3.14."
    raise ImportError(f"innovation_nb.rl needs PettingZoo. {_advice}") from error

__all__ = ["GameEnv", "env"]

SPARE_ACTIONS = 64
_LARGEST = 10_000
_RENDER_MODES = ["ansi", "human"]


def env(game: type[Game], render_mode: str | None = None, **options: Any) -> GameEnv:
    """An environment in which the agents `player_0`, `player_1`... take turns.

    game: Innovation or AgeOfInnovation.
    render_mode: "ansi" makes `render` return the position as text, and "human" print it.
    options: passed to the game, such as players, edition or expansions. `seed` starts the deals.
    """
    if render_mode is not None:
        render_mode = words("a render mode", _RENDER_MODES).read(render_mode, "render_mode")
    return GameEnv(game, checked_options(game, options, env), render_mode)


class GameEnv(AECEnv):  # type: ignore[misc]
    """`game` is the game under way, with all its secrets; an agent gets only `observe`.

    `actions` names each action number, and `blocks` each slice of an observation.
    """

    def __init__(
        self, game_type: Callable[..., Game], options: dict[str, Any], render_mode: str | None
    ) -> None:
        super().__init__()
        self._game_type, self._options = game_type, options
        self._seeds = Random(seed_or_random(options.pop("seed", None)))
        self.game = game_type(seed=0, **options)
        self.render_mode = render_mode
        name = f"{self.game.title.lower().replace(' ', '_')}_v0"
        self.metadata = {"name": name, "render_modes": _RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(len(self.game.names))]
        self._encoding = self.game.measures.encoding(self.game)
        self.actions = [*self._encoding.actions, *(f"spare {n}" for n in range(SPARE_ACTIONS))]
        sample, count = self._observation(0), len(self.actions)
        self.blocks = sample.blocks
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-_LARGEST, _LARGEST, (sample.size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._begin()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the game with this seed; without one, the next that follows from the last given."""
        if seed is None:
            seed = self._seeds.getrandbits(48)
        else:
            self._seeds.seed(seed := seed_or_random(seed))
        self.game = self._game_type(seed=seed, **self._options)
        self._begin()

    def _begin(self) -> None:
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.to_move or 0]

    def legal_moves(self) -> dict[int, Move]:
        """The moves of the agent that is to act, by action number."""
        known, numbers = self._encoding.actions, dict[int, Move]()
        spare = iter(range(len(known), len(self.actions)))
        for move in dict.fromkeys(self.game.moves()):
            number = known.get(self._encoding.action(move))
            if number is None or number in numbers:
                number = next(spare, None)
            if number is None:
                raise ValueError(f"A rule offers more than {SPARE_ACTIONS} moves of its own.")
            numbers[number] = move
        return numbers

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        seen = self._observation(seat)
        numbers, mask = np.zeros(seen.size, np.float32), np.zeros(len(self.actions), np.int8)
        numbers[list(seen.values)] = list(seen.values.values())
        if seat == self.game.to_move and not self.truncations.get(agent):
            mask[list(self.legal_moves())] = 1
        return {"observation": numbers, "action_mask": mask}

    def _observation(self, seat: int) -> Observation:
        seen = Observation()
        self._encoding.observe(self.game, seat, seen)
        seen.count("seat", {each: each for each in range(len(self.possible_agents))}, [seat])
        return seen

    def step(self, action: Any) -> None:
        """An illegal action raises IllegalMove, and changes nothing."""
        agent, game = self.agent_selection, self.game
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        action = action.item() if hasattr(action, "item") else action  # from numpy or torch
        number = whole_number(action, "The action", 0, len(self.actions) - 1)
        if (move := self.legal_moves().get(number)) is None:
            raise IllegalMove(
                f"Action {number}, {self.actions[number]!r}, is not legal for {agent} now. Choose "
                "one that has a 1 in the observation's action_mask."
            )
        game.play(move)
        if game.to_move is None:
            self.terminations = dict.fromkeys(self.agents, True)
            if len(game.winners) < len(self.agents):  # a win that all share is a draw
                for seat, each in enumerate(self.agents):
                    self.rewards[each] = 1.0 if seat in game.winners else -1.0
            self._accumulate_rewards()
        else:
            self.agent_selection = self.agents[game.to_move]
            self.truncations = dict.fromkeys(self.agents, len(game.history) >= MOST_MOVES)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The position as the agent that is to act sees it."""
        text = repr(self.game.view(self.game.to_move))
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""
