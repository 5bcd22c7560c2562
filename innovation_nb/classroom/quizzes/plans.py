"""A puzzle without feedback: the student lists moves, and sees none of them made.

A page that showed what a move does would give away which one reaches the goal, and hidden cards.
"""

from collections import deque
from functools import cached_property
from typing import TYPE_CHECKING

from innovation_nb.classroom.quizzes.exercise import Offer, Path
from innovation_nb.core.dice import SAMPLING, Dice
from innovation_nb.core.moves import Move

if TYPE_CHECKING:
    from innovation_nb.classroom.quizzes.puzzle import Puzzle

_MOST_POSITIONS = 2500
_DECLINING = ("pass", "skip")
_ENDING = "end turn"


class Plans:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    def offers(self) -> list[Offer]:
        """What can follow the first move. It is one flat list, which tells no order or outcome."""
        return sorted(self._met[0].values(), key=lambda offer: (offer.kind, offer.text))

    def marked(self, plan: Path) -> tuple[bool, str]:
        """Replay the plan against the best defence."""
        puzzle, waiting = self.puzzle, deque(plan)
        path: Path = ()
        while (step := puzzle.step(path)).status == "open":
            game = step.game
            is_legal = [not game.why_not(text) for text in list(waiting)[:2]]
            if is_legal[:1] == [True]:
                path = (*path, game.read_move(waiting.popleft()).text)
            elif waiting and self._is_choice(waiting[0]) and (any(is_legal) or not game.mid_action):
                waiting.popleft()  # the rules made it, as there was no other
            elif path and (move := self._left_to_the_engine(path)):
                path = (*path, move.text)
            elif waiting and not game.mid_action:
                return False, f"\u201c{waiting[0]}\u201d is not legal. {game.why_not(waiting[0])}"
            else:
                return False, f"It gives no answer to \u201c{game.question}\u201d."
        return step.status == "right", "" if step.status == "right" else step.message

    def _is_choice(self, text: str) -> bool:
        offers, actions = self._met
        return text in offers and text not in actions

    def _left_to_the_engine(self, path: Path) -> Move | None:
        """A move that need not be listed: any would do, it declines, or it cannot be foreseen."""
        game, right = self.puzzle.step(path).game, self.puzzle.solution_after(path).moves
        idle = [m for m in right if m.kind == _ENDING or (game.mid_action and m.kind in _DECLINING)]
        if idle or not right:
            return next(iter(idle), None)
        action = game.history.current.path()[-len(game.history.current.answers) - 1 :]
        seats = {node.question.seat for node in action if node.question}
        follows_a_reply = game.mid_action and seats != {self.puzzle.seat}
        is_unseen = not any(move.text in self._met[0] for move in right)
        return right[0] if len(right) == len(game.moves()) or follows_a_reply or is_unseen else None

    @cached_property
    def _met(self) -> tuple[dict[str, Offer], set[str]]:
        """The solver's moves in all lines, by text, and which of them begin an action.

        The lines are played whatever the goal, and with the hidden cards dealt afresh.
        """
        puzzle, start = self.puzzle, self.puzzle.game
        state, under_way = start.knowledge(puzzle.seat).world(Dice(0, SAMPLING))
        sample = type(start).from_state(state)
        sample.play_all(*under_way)
        last_turn = state.turn + (puzzle.turns - 1) * len(start.names)
        last_action = state.action_count + (puzzle.actions or _MOST_POSITIONS)
        asked = []
        made: tuple[str, ...] = ()
        waiting, seen = deque([(sample.history.current, made)]), {made}
        while waiting:
            node, made = waiting.popleft()
            is_in_time = node.state.turn <= last_turn and node.state.action_count < last_action
            if node.question is None or not (node.mid_action or is_in_time):
                continue
            if node.question.seat == puzzle.seat:
                asked.append(node)
            for move in node.moves if len(seen) < _MOST_POSITIONS else ():
                # Moves are taken to commute, which spares most orders of conversions.
                if (further := tuple(sorted([*made, move.text]))) not in seen:
                    seen.add(further)
                    waiting.append((node.after(move), further))
        # Should the lines have been cut short, a solution must still be there to click.
        right = puzzle.right_path
        asked += [puzzle.step(right[:n]).game.history.current for n in range(len(right))]
        parts = {"", *puzzle.parts}
        offers: dict[str, Offer] = {}
        actions: set[str] = set()
        for node in asked:
            for move in node.moves:
                if move.target in parts or not start.guide.has_hands:
                    offers.setdefault(move.text, Offer(move.text, move.kind, move.target))
                    actions.update([] if node.mid_action else [move.text])
        return offers, actions
