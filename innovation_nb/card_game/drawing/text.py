"""The same pictures as plain text."""

from collections.abc import Iterable, Mapping

from innovation_nb.card_game.drawing.scene import (
    FaceDown,
    Heap,
    Seat,
    Stack,
    Stacked,
    choice,
    facts,
    full_status,
    scene_of,
    viewer,
)
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.words.sentences import counted_icons
from innovation_nb.core.view import View


def icons_text(icons: Mapping[str, int]) -> str:
    return ", ".join(counted_icons(n, icon) for icon, n in icons.items() if n) or "no icons"


def _card(card: Stacked | str) -> str:
    if isinstance(card, str):
        return card
    if isinstance(card, Card):
        return f"{card.name} ({card.epoch})"
    if isinstance(card, FaceDown):
        return f"? ({card.epoch}{f', {card.set.capitalize()}' * (card.set != 'base')})"
    return f"[{' '.join((held or '-').replace('_', '') for _, held in card.slots)}]"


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
    team = f" (team {seat.team})" * bool(seat.team) + " (out of the game)" * seat.is_out
    return "\n".join([f"{seat.name}{team}: {icons_text(seat.icons)}", *stacks])


def _heap(held: Heap) -> str:
    title = "Dominations" if held.kind == "dominations" else held.title
    heading = f"{title} {held.figure.replace('/', ' of ')}".strip()
    heading += f", {held.note}" * bool(held.note)
    return f"{heading}: {_joined(map(_card, held.items))}"


def game_text(view: View) -> str:
    scene = scene_of(view)
    lines = [f"Innovation, {', '.join([*facts(view), *viewer(view)])}. {full_status(view)}."]
    for name, sizes in scene.piles.items():
        title = "Piles" if name == "base" else f"{name.capitalize()} piles"
        piles = "  ".join(f"{epoch}:{size}" for epoch, size in enumerate(sizes, 1))
        lines.append(f"{title} (epoch:cards): {piles}")
    lines += [
        "Epoch cards: " + _joined(e for e, count in scene.epoch_cards for _ in range(count)),
        "Domains: " + _joined(name for name, is_free in scene.domains if is_free),
        *map(_heap, scene.heaps),
    ]
    for seat in scene.seats:
        lines += ["", zone_text(seat), f"  Hand: {_joined(map(_card, seat.hand))}"]
        if seat.display is not None:
            lines.append(f"  Display: {_joined(map(_card, seat.display))}")
        lines += [f"  {_heap(held)}" for held in reversed(seat.heaps)]
    asked = choice(view)
    return "\n".join(lines + ["", str(asked)] * bool(asked))
