"""The one secret of Age of Innovation: the dummy's territory tile, until the last round."""

import json
from typing import cast

from innovation_nb.board_game.rules.constants import ROUNDS, TERRITORY_TILES
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.bots.solver.proof import ProofCase, Prover, Secrets, first_case
from innovation_nb.core.dice import SAMPLING, Dice
from innovation_nb.core.knowledge import Knowledge


class BoardSecrets(Secrets):
    def __init__(self) -> None:
        super().__init__()
        self.effort = 1200  # a win is a pass; the rest would go on refuting orders of conversions

    def starts(self, knowledge: Knowledge, turns: int) -> list[ProofCase]:
        start, moves = knowledge.world(Dice(0, SAMPLING))
        state = cast(BoardState, start)
        is_hidden = state.dummy_levels and state.round < ROUNDS
        cases = []
        for territory in TERRITORY_TILES if is_hidden else [state.dummy_territory]:
            state = state.copy()
            state.dummy_territory = territory
            cases.append(first_case((state, moves), turns))
        return cases

    def told_apart(self, cases: list[ProofCase], prover: Prover) -> list[list[ProofCase]]:
        groups: dict[object, list[ProofCase]] = {}
        for case in cases:
            state = cast(BoardState, case.state)
            shown = state.dummy_territory if state.round == ROUNDS else 0
            history = tuple([action.answers for action in case.actions()])
            groups.setdefault((history, shown), []).append(case)
        return list(groups.values())

    def outline(self, case: ProofCase, prover: Prover) -> object:
        """Conversions count only by what they leave, and by what else has been done."""
        state = cast(BoardState, case.state)
        done = [each.answers for each in case.actions() if each.answers[0].kind != "convert"]
        stocks = [
            (p.points, p.coins, p.tools, p.scholars, p.bowl_1, p.bowl_2, p.bowl_3, tuple(p.books))
            for p in state.players
        ]
        return tuple(done), tuple(stocks), case.is_paused and case.answers, state.dummy_territory

    def whole(self, case: ProofCase) -> object:
        return json.dumps(case.state.position(None))

    def cannot_end(self, case: ProofCase) -> bool:
        state = cast(BoardState, case.state)
        if state.round + case.turns + (not case.is_counted) <= ROUNDS:
            return True
        if case.turns == 1 and case.is_counted and state.acted:
            return len(state.next_order) < len(state.players)
        waiting = [you for you in state.players if not you.passed and you.seat != state.to_move]
        return case.turns == 1 and case.is_counted and state.turn > 0 and len(waiting) > 0
