"""The splay lab: build a stack, splay it, and watch the counts."""

from __future__ import annotations

from collections.abc import Sequence

from innovation_nb.card_game import CARDS, Card
from innovation_nb.card_game.drawing.closeups import read_stack
from innovation_nb.card_game.drawing.scene import count_icons
from innovation_nb.card_game.drawing.splays import splays_picture
from innovation_nb.card_game.rules.icons import COLORS, SPLAYS
from innovation_nb.core.display.picture import Picture
from innovation_nb.widgets.workbenches.bench import Bench, Form, button, menu, note, text, toggles

_ENDS = {"top": "on top", "bottom": "underneath"}


class SplayLab(Bench):
    """`cards` is the stack, the Active card first; `splay` its splay; `icons` what it shows."""

    def __init__(self, cards: Sequence[Card | str], splay: str | None) -> None:
        self._set(cards, splay)
        self._color = self.cards[0].color if self.cards else "red"
        self._end = "top"
        super().__init__()
        self.refresh()

    def _set(self, cards: Sequence[Card | str], splay: str | None) -> None:
        self._stack = read_stack(cards, splay)

    @property
    def cards(self) -> list[Card]:
        return [card for card in self._stack.cards if isinstance(card, Card)]

    @property
    def splay(self) -> str:
        return self._stack.splay

    @property
    def icons(self) -> dict[str, int]:
        return count_icons([self._stack])

    def picture(self) -> Picture:
        return splays_picture(self._stack)

    def form(self) -> Form:
        names = [card.name for card in self.cards]
        offered = {
            card.name: f"{card.name} ({card.epoch})"
            for card in CARDS.values()
            if card.color == self._color and card.name not in names
        }
        crosses = {name: f"{name} \N{MULTIPLICATION X}" for name in names}
        return {
            "Add": [
                toggles("Where", _ENDS, [self._end], lambda end: setattr(self, "_end", end)),
                menu("Color", COLORS, self._color, lambda color: setattr(self, "_color", color)),
                menu("Card", {"": "choose…", **offered}, "", self._add),
                text("or type", "", self._add, CARDS),
            ],
            "Stack": [
                toggles("Remove", crosses, (), self._remove),
                button("Clear", lambda: self._set([], "none"), enabled=bool(names)),
            ],
            "Splay": [
                toggles("Direction", SPLAYS, [self.splay], lambda way: self._set(self.cards, way)),
                note("Click a covered card to bring it to the top."),
            ],
        }

    def _add(self, name: str) -> None:
        if name.strip():
            card = CARDS.read(name, "Card")
            self._set(
                [card, *self.cards] if self._end == "top" else [*self.cards, card], self.splay
            )

    def _remove(self, name: str) -> None:
        """As in the game, a stack of fewer than two cards loses its splay."""
        rest = [card for card in self.cards if card.name != name]
        self._set(rest, self.splay if len(rest) > 1 else "none")

    def click(self, target: str) -> None:
        kind, _, name = target.partition(":")
        if kind == "splay":
            self._set(self.cards, name)
        elif kind == "card":
            self._set(sorted(self.cards, key=lambda card: card.name != name), self.splay)

    def tips(self) -> dict[str, str]:
        return {f"card:{card.name}": f"{card.name}\n{card.text}" for card in self.cards}


def splay_lab(
    cards: Sequence[Card | str] = ("Oars", "Archery", "Metalworking"), splay: str | None = "none"
) -> SplayLab:
    """Build a stack from any cards, the Active card first, and see what each splay uncovers."""
    return SplayLab(cards, splay)
