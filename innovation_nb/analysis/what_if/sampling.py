"""Sampled odds: the action is played in random positions that agree with what a seat knows."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any

from innovation_nb.bots import choose_move, make_bot
from innovation_nb.core.dice import Dice
from innovation_nb.core.errors import IllegalMove
from innovation_nb.core.game import MOST_MOVES, Game
from innovation_nb.core.knowledge import Knowledge
from innovation_nb.core.moves import Move
from innovation_nb.core.progress import Progress

_FEWEST_TRIES = 2000  # before a move counts as illegal everywhere
_FEWEST_SAMPLES = 3


class Sampler:
    """`script` is what the typed moves meant in the latest sample."""

    def __init__(
        self,
        known: Knowledge,
        texts: list[str],
        measure: Callable[[Game], Hashable],
        bot: Any,
        seed: int,
    ) -> None:
        self._known, self._texts, self._measure, self._bot = known, texts, measure, bot
        self._dice = Dice(seed)
        self._choices = 0
        self.is_random = make_bot(bot) is make_bot("random")
        self.script: list[Move] = []
        self.values = Counter[Hashable]()
        self.illegal = 0

    @property
    def has_choices(self) -> bool:
        return self._choices > 0

    def draw(self, total: int, progress: Progress, most_choices: int | None = None) -> None:
        """Go on until there are `total` samples, or a bot has made `most_choices`."""
        count = self.values.total()
        while count < total and count + self.illegal < max(5 * total, _FEWEST_TRIES):
            if most_choices and self._choices >= most_choices and count >= _FEWEST_SAMPLES:
                break
            if game := self._played():
                self.values[self._measure(game)] += 1
                count += 1
            else:
                self.illegal += 1
            thought = total * self._choices // most_choices if most_choices else 0
            progress.advance(min(max(count, thought), total) - progress.done)
        if not count:
            raise IllegalMove(
                f'"{", ".join(self._texts)}" is illegal in all {self.illegal:,} positions tried '
                "that agree with what the seat knows."
            )

    def _played(self) -> Game | None:
        state, past = self._known.world(self._dice)
        game = self._known.game_type.from_state(state, past)
        try:
            for text in self._texts:
                game.play(text)
        except IllegalMove:
            return None
        self.script = list(game.history)[len(past) :]
        if not game.play_on(self._choose):
            raise ValueError(f"The action was still asking after {MOST_MOVES:,} answers.")
        return game

    def _choose(self, game: Game) -> Move | None:
        if not game.mid_action:
            return None
        moves = game.moves()
        self._choices += len(moves) > 1
        if self.is_random or len(moves) == 1:
            return self._dice.pick(moves)
        return choose_move(self._bot, game, self._dice.below(2**32))
