"""The splay lab: build a stack, splay it, and watch the counts."""

from collections.abc import Sequence

from innovation_nb.card_game import Card
from innovation_nb.card_game.cards import deck, printed
from innovation_nb.card_game.drawing.closeups import read_stack
from innovation_nb.card_game.drawing.scene import count_icons
from innovation_nb.card_game.drawing.splays import splays_picture
from innovation_nb.card_game.rules.editions import EDITIONS
from innovation_nb.card_game.rules.icons import COLORS
from innovation_nb.card_game.words.vocabulary import read_word
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.display.picture import Picture
from innovation_nb.widgets.workbenches.bench import Bench, Form, button, menu, note, text, toggles

_ENDS = {"top": "on top", "bottom": "underneath"}


class SplayLab(Bench):
    """`cards` is the stack, the Active card first; `splay` its splay; `icons` what it shows."""

    def __init__(self, cards: Sequence[Card | str], splay: str | None, edition: str | None) -> None:
        self._stack = read_stack(cards, splay, edition)
        fits = (
            each.name
            for each in EDITIONS.values()
            if self.splay in each.splays and all(_is_in(card, each.name) for card in self.cards)
        )
        self._edition = edition or next(fits, "fourth")
        self._set(self.cards, splay)
        self._shelf = self.cards[0].set if self.cards else "base"
        self._color = self.cards[0].color if self.cards else "red"
        self._end = "top"
        super().__init__()
        self.refresh()

    def _set(self, cards: Sequence[Card | str], splay: str | None) -> None:
        stack = read_stack(cards, splay, self._edition)
        if stack.splay not in EDITIONS[self._edition].splays:
            raise ValueError(f"The {self._edition} edition has no {stack.splay} splay.")
        self._stack = stack

    def _set_edition(self, edition: str) -> None:
        """The stack keeps the cards that this edition has, as it prints them."""
        cards = deck(edition, EDITIONS[edition].expansions, True)
        kept = [cards.get(c.name) if c.printed_in else c for c in self.cards]
        stack = [card for card in kept if card]
        self._edition = edition
        self._set(
            stack, self.splay if self.splay in EDITIONS[edition].splays and stack[1:] else None
        )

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
        return splays_picture(self._stack, self._edition)

    def form(self) -> Form:
        names = [card.name for card in self.cards]
        box = EDITIONS[self._edition]
        shelves = ["base", *box.expansions]
        shelf = self._shelf if self._shelf in shelves else "base"
        cards = deck(box.name, () if shelf == "base" else (shelf,))
        offered = {
            card.name: f"{card.name} ({card.epoch})"
            for card in cards.values()
            if (card.set, card.color) == (shelf, self._color) and card.name not in names
        }
        crosses = {name: f"{name} \N{MULTIPLICATION X}" for name in names}
        return {
            "Cards": [
                menu("Edition", list(EDITIONS), box.name, self._set_edition),
                menu("Set", shelves, shelf, self.setter("_shelf")),
            ],
            "Add": [
                toggles("Where", _ENDS, [self._end], self.setter("_end")),
                menu("Color", COLORS, self._color, self.setter("_color")),
                menu("Card", {"": "choose…", **offered}, "", self._add),
                text("or type", "", self._add, cards),
            ],
            "Stack": [
                toggles("Remove", crosses, (), self._remove),
                button("Clear", lambda: self._set([], "none"), enabled=bool(names)),
            ],
            "Splay": [
                toggles(
                    "Direction", box.splays, [self.splay], lambda way: self._set(self.cards, way)
                ),
                note("Click a covered card to bring it to the top."),
            ],
        }

    def _add(self, name: str) -> None:
        if name.strip():
            card = printed(name, self._edition)
            self._set(
                [card, *self.cards] if self._end == "top" else [*self.cards, card], self.splay
            )

    def _remove(self, name: str) -> None:
        """As in the game, a stack of fewer than two cards loses its splay."""
        rest = [card for card in self.cards if card.name != name]
        self._set(rest, self.splay if len(rest) > 1 else "none")

    def click(self, target: str) -> None:
        kind, name, _ = read_part(target)
        if kind == "splay":
            self._set(self.cards, name)
        elif kind == "card":
            self._set(sorted(self.cards, key=lambda card: card.name != name), self.splay)

    def tips(self) -> dict[str, str]:
        return {
            f"card:{card.name}": f"{card.name}\n{card.text_in(self._edition)}"
            for card in self.cards
        }


def _is_in(card: Card, edition: str) -> bool:
    """Is it printed so in that edition? A house rule goes with any."""
    needs = (card.printed_in,) if card.printed_in in EDITIONS[edition].expansions else ()
    found = deck(edition, needs, True).get(card.name)
    return not card.printed_in or (found is not None and found.in_zone is card)


def splay_lab(
    cards: Sequence[Card | str] = ("Oars", "Archery", "Metalworking"),
    splay: str | None = "none",
    edition: str | None = None,
) -> SplayLab:
    """Build a stack from any cards, the Active card first, and see what each splay uncovers.

    The edition is by default the earliest that has these cards and this splay.
    """
    return SplayLab(cards, splay, edition and read_word("edition", edition, "edition"))
