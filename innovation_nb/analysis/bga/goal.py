"""How many Dominations a table needed. BGA has an option of one more, which no log states."""

from collections import Counter
from itertools import pairwise

from innovation_nb.analysis.bga.facts import Log
from innovation_nb.card_game.positions.setup import read_rules


def likely_goals(log: Log) -> list[int | None]:
    """The likelier first. None stands for the number that the rules give."""
    rules = read_rules(len(log.names), teams=log.teams, expansions=sorted(log.expansions))
    usual = rules.dominations_to_win
    goals = sorted([usual, usual + 1], key=lambda goal: (goal != log.goal, _misfit(log, goal)))
    return [None if goal == usual else goal for goal in goals]


def _misfit(log: Log, goal: int) -> float:
    """How far BGA's progress bar is from what this goal would give.

    A Dominate action changes no pile. It shrinks what is left of the bar as it shrinks the number
    of Dominations that the player still needs.
    """
    sides = {id_: log.colors[id_] if log.teams else id_ for id_ in log.names}
    held: Counter[str] = Counter()
    misfit = 0.0
    for action, following in pairwise(log.actions):
        needed = goal - held[sides[action.player]]
        if needed < 1:
            return float("inf")
        is_dominate = [fact.source for fact in action.facts] == ["available"]
        if is_dominate and action.progress > 1 and 1 < following.progress < 99:
            left = (99.5 - action.progress) * (1 - 1 / needed) ** (2 if log.teams else 1)
            misfit += (99.5 - following.progress - left) ** 2
        for fact in action.facts:
            if fact.kind == "domain" or fact.target == "dominations":
                held[sides[fact.receiver or fact.player]] += 1
            if fact.source == "dominations":
                held[sides[fact.player]] -= 1
    return misfit
