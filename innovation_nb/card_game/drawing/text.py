"""The same pictures as plain text."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from innovation_nb.card_game.drawing.scene import Scene, Seat, Stack, Stacked
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.domains import DOMAINS
from innovation_nb.card_game.rules.icons import plural
from innovation_nb.core.text import counted


def icons_text(icons: Mapping[str, int]) -> str:
    return ", ".join(counted(n, icon, plural(icon)) for icon, n in icons.items() if n) or "no icons"


def _card(card: Stacked) -> str:
    if isinstance(card, Card):
        return f"{card.name} ({card.epoch})"
    if isinstance(card, int):
        return f"? ({card})"
    return f"[{' '.join(icon or '-' for icon in card.values())}]"


def _joined(items: Iterable[object]) -> str:
    return ", ".join(map(str, items)) or "none"


def splay_text(splay: str) -> str:
    return "not splayed" if splay == "none" else f"splayed {splay}"


def stack_text(stack: Stack) -> str:
    if not stack.cards:
        return f"{stack.color}: no cards"
    active, *covered = map(_card, stack.cards)
    splay = f", splayed {stack.splay}" * (stack.splay != "none")
    return f"{stack.color}{splay}: {active}" + f" over {_joined(covered)}" * bool(covered)


def zone_text(seat: Seat) -> str:
    stacks = [f"  {stack_text(stack)}" for stack in seat.stacks if stack.cards]
    team = f" (team {seat.team})" * bool(seat.team)
    return "\n".join([f"{seat.name}{team}: {icons_text(seat.icons)}", *stacks])


def game_text(scene: Scene) -> str:
    lines = [
        f"Innovation, {', '.join(scene.facts)}. {scene.status}.",
        "Piles (epoch:cards): "
        + "  ".join(f"{epoch}:{count}" for epoch, count in scene.piles.items()),
        "Epoch cards: " + _joined(e for e in range(1, 10) if e not in scene.taken),
        "Domains: " + _joined(d.name for d in DOMAINS if d.name not in scene.taken),
    ]
    for seat in scene.seats:
        lines += [
            "",
            zone_text(seat),
            f"  Hand: {_joined(map(_card, seat.hand))}",
            f"  Influence {seat.points}: {_joined(map(_card, seat.influence))}",
            f"  Dominations {seat.side_dominations} of {seat.goal}: {_joined(seat.dominations)}",
        ]
    return "\n".join(lines + ["", str(scene.choice)] * bool(scene.choice))
