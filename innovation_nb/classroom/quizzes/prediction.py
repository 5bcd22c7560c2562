"""A question about what a position holds, or about what some moves will bring."""

from collections.abc import Sequence
from contextlib import suppress
from numbers import Integral
from typing import Any, Self

from innovation_nb.classroom.quizzes.answers import UnclearAnswer, is_same, typed_moves
from innovation_nb.classroom.quizzes.exercise import Data, Exercise, Offer, Path, Step, read_text
from innovation_nb.classroom.quizzes.verdict import Verdict
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.game import Game, restore
from innovation_nb.core.text import listed
from innovation_nb.core.validation import listing, shown, words

NUMBER, PLAYER, CHOICE = "number", "player", "choice"
_POINTED = ("card", "field", "tile", "domain")
_KINDS = words("a kind of answer", [NUMBER, PLAYER, *_POINTED, CHOICE])
_MOST_CHOICES = 200
_TEACHER = "teacher"


class Prediction(Exercise):
    """A question whose answer is a whole number, a card, a player, a field, a tile, or yes or no.

    answer: the right one, or a function that gets the game after `moves` and gives it. With a set,
        the student picks any number of things.
    moves: what is played, and shown, once the answer is found.
    kind: "number", "player", "card", "field", "tile" or "domain", if the answer does not tell.
    choices: texts to pick from, instead.
    seat: whose view is shown, by default the mover's; "teacher" shows everything.
    """

    def __init__(
        self,
        game: Game,
        text: str,
        answer: Any,
        *,
        moves: Any = (),
        kind: str | None = None,
        choices: Sequence[Any] = (),
        seat: int | str | None = None,
        hints: str | Sequence[str] = (),
        explanation: str = "",
    ) -> None:
        super().__init__(game, text, hints, explanation)
        if seat == _TEACHER and seat not in game.names:
            self.seat = None
        else:
            self.seat = (game.to_move or 0) if seat is None else game.seat(seat)
        self._after = self.game
        self._after.play_all(*typed_moves(moves, self._after))
        truth = answer(self._after.copy()) if callable(answer) else answer
        self.takes_several = isinstance(truth, set | frozenset | list | tuple)
        truths = list(truth) if self.takes_several else [truth]
        if isinstance(truth, bool) and not choices:
            choices = ["Yes", "No"]
        given = listing(choices, "choices", _MOST_CHOICES)
        self.choices = tuple(dict.fromkeys(read_text(str(each), "A choice") for each in given))
        self.kind = CHOICE if choices else _KINDS.read(kind or self._kind_of(truths), "kind")
        if self.kind == NUMBER and self.takes_several:
            raise ValueError("To ask for several numbers, give choices=[...] to pick them from.")
        self._truths = tuple(sorted(set(map(self._named, truths))))

    @property
    def answer(self) -> Any:
        """The right answer."""
        if self.takes_several:
            return set(self._truths)
        return int(self._truths[0]) if self.kind == NUMBER else self._truths[0]

    def check(self, answer: Any) -> Verdict:
        """Judge an answer as it is clicked or typed."""
        try:
            if self._is_right(answer):
                return Verdict("right", self.explanation, self.story(self.step(self._truths)))
        except UnclearAnswer as error:
            return Verdict("unanswered", str(error))
        return Verdict("wrong", "".join(self.hints[:1]))

    @property
    def right_path(self) -> Path:
        return self._truths or ("",)

    def step(self, path: Path) -> Step:
        if not path:
            return Step("open", "", self._game)
        if self.marked(path)[0]:
            return Step("right", self.explanation, self._after)
        return Step("wrong", "", self._game)

    def offers(self, path: Path) -> list[Offer]:
        if self.kind == PLAYER:
            return [Offer(name, PLAYER, f"player:{n}") for n, name in enumerate(self._game.names)]
        parts = [part for part in self.parts if read_part(part).kind == self.kind]
        pointed = sorted({Offer(self._name_of(part), self.kind, part) for part in parts})
        return pointed or [Offer(choice, "answer") for choice in self.choices]

    def marked(self, path: Path) -> tuple[bool, str]:
        try:
            return self._is_right([part for part in path if part]), ""
        except UnclearAnswer as error:
            return False, str(error)

    def instruction(self) -> str:
        among = f" from {listed(self.choices)}" if self.choices else ""
        if self.takes_several:
            return f"Pick all that apply{among}."
        return f"Pick one{among}." if among else ""

    def key(self) -> list[str]:
        return [f"Answer: {listed(self._truths) or 'none'}."]

    def to_data(self) -> Data:
        played = self._after.history.current.path()[self._game.history.current.ply + 1 :]
        return super().to_data() | {
            "answer": list(self._truths) if self.takes_several else self.answer,
            "moves": [str(node.move) for node in played],
            "choices": list(self.choices),
            "seat": _TEACHER if self.seat is None else self.seat,
        }

    @classmethod
    def from_data(cls, data: Data) -> Self:
        given = {key: entry for key, entry in data.items() if key != "game"}
        return cls(restore(data["game"]), **given)

    def _is_right(self, answer: Any) -> bool:
        if isinstance(answer, list) and set(map(str, answer)) <= {o.text for o in self.offers(())}:
            return sorted(set(map(str, answer))) == list(self._truths)  # "Ann" is not "ann"
        return is_same(answer, self.answer)

    def _kind_of(self, truths: list[Any]) -> str:
        if not truths:
            raise ValueError('An empty answer does not tell what to pick from: give kind="player".')
        first = truths[0]
        if isinstance(first, Integral):
            return NUMBER
        if first in self._game.names:
            return PLAYER
        with suppress(ValueError):
            return read_part(self._part_for(first)).kind
        raise ValueError(
            f"The answer {shown(first)} is no whole number, player, card, tile or field. "
            "Give choices=[...] to pick it from."
        )

    def _part_for(self, thing: Any) -> str:
        return self._game.guide.part_named(self._game.ruleset, str(getattr(thing, "key", thing)))

    def _name_of(self, part: str) -> str:
        title = self._game.guide.describe(self._game.state, part).partition("\n")[0]
        return title if self.kind == "tile" and title else read_part(part).name

    def _named(self, truth: Any) -> str:
        """An answer as the student's page names it."""
        if self.kind == NUMBER:
            if not isinstance(truth, Integral):
                raise ValueError(f"The answer must be a whole number, not {shown(truth)}.")
            return str(int(truth))
        if self.kind == PLAYER:
            return self._game.names[self._game.seat(truth)]
        if self.kind != CHOICE:
            part = self._part_for(truth)
            if part in self.parts and read_part(part).kind == self.kind:
                return self._name_of(part)
            raise ValueError(
                f"The answer {shown(str(truth))} is no {self.kind} that the student can see and "
                'point at. Give choices=[...] to pick it from, or seat="teacher" to show all.'
            )
        for choice in sorted(self.choices, key=lambda each: each != str(truth)):
            with suppress(UnclearAnswer):
                if is_same(choice, truth):
                    return choice
        raise ValueError(f"The answer {shown(truth)} is not among the choices.")
