"""From the arguments of `simulate` to a plan: the options, and which bot sits where."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any

from innovation_nb.analysis.simulation.matches import Plan
from innovation_nb.bots import bot_name, make_bot
from innovation_nb.core.game import Game
from innovation_nb.core.text import counted
from innovation_nb.core.validation import listing, plain_name

MAX_BOTS = 16


def make_plan(
    game_type: type[Game], bots: Any, seed: int, rotate: bool, options: dict[str, Any]
) -> Plan:
    labels, by_label = _read_bots(bots)
    if options.get("players") is None:
        options.pop("players", None)
        if len(labels) > 1 and not options.get("teams"):
            options["players"] = len(labels)
    plan = Plan(game_type, _frozen(options), by_label, [], seed)
    return replace(plan, lineups=_lineups(labels, _first_deal(plan), rotate))


def changed_plan(plan: Plan, changes: dict[str, Any]) -> Plan:
    """The same seeds and bots under other options."""
    if fixed := changes.keys() & {"seed", "bots", "games", "rotate"}:
        raise ValueError(f"Paired games keep their {min(fixed)}. To change that, simulate anew.")
    changed = replace(plan, options=plan.options | _frozen(changes))
    old, new = plan.deal(0), _first_deal(changed)
    if (len(new.names), sides_of(new)) != (len(old.names), sides_of(old)):
        raise ValueError("Games with other seats or teams cannot be paired with these.")
    return changed


def _frozen(value: Any) -> Any:
    """A list or dict that is changed later must not change what a reopened game is."""
    if isinstance(value, dict):
        return {key: _frozen(item) for key, item in value.items()}
    return [_frozen(item) for item in value] if isinstance(value, list) else value


def _read_bots(bots: Any) -> tuple[list[str], dict[str, Any]]:
    """A label for each bot given, and the bot for each label. Different bots never share one."""
    if isinstance(bots, Mapping):
        given = list(bots.values())
        names = [plain_name(label, "A bot's label") for label in bots]
    else:
        given, names = list(bots) if isinstance(bots, list | tuple) else [bots], []
    if not listing(given, "bots", MAX_BOTS):
        raise ValueError("bots is empty. Give at least one, such as 'random'.")
    labels, by_label = [], dict[str, Any]()
    for index, bot in enumerate(given):
        if not isinstance(bot, type):
            make_bot(bot)
        bot = bot_name(bot) if isinstance(bot, str) else bot
        label = name = names[index] if names else bot_name(bot)
        twins = 1
        while by_label.setdefault(label, bot) != bot:
            twins += 1
            label = f"{name} {twins}"
        labels.append(label)
    return labels, by_label


def _first_deal(plan: Plan) -> Game:
    """Dealt here, so that a wrong option is refused before any game is played."""
    if plan.options.get("deal_by_hand"):
        raise ValueError("simulate deals every game from its seed, so nobody can deal by hand.")
    return plan.deal(0)


def sides_of(game: Game) -> int:
    return 2 if game.ruleset.options().get("teams") else len(game.names)


def _lineups(labels: list[str], game: Game, rotate: bool) -> list[tuple[str, ...]]:
    seats, sides = len(game.names), sides_of(game)
    if len(labels) in (1, seats):
        groups = [tuple(labels)]
    elif len(labels) >= sides:
        groups = list(combinations(labels, sides))
    else:
        raise ValueError(
            f"{counted(len(labels), 'bot')} cannot fill {seats} seats. Give one bot for all, or "
            "one for each seat."
        )
    return [
        tuple(group[(seat - shift) % len(group)] for seat in range(seats))
        for group in groups
        for shift in range(len(group) if rotate else 1)
    ]
