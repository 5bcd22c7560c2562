"""Pictures of one card, one stack and one Zone."""

from collections.abc import Mapping, Sequence

from innovation_nb.card_game.cards import printed
from innovation_nb.card_game.drawing import art, text
from innovation_nb.card_game.drawing.cards import with_covered
from innovation_nb.card_game.drawing.guide import WIDTH
from innovation_nb.card_game.drawing.large_cards import large_card
from innovation_nb.card_game.drawing.scene import Seat, Stack, count_icons
from innovation_nb.card_game.drawing.seats import totals, zone_with_totals
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.icons import COLOR_INDEX
from innovation_nb.card_game.words.vocabulary import COLOR_WORDS, EDITION_WORDS, SPLAY_WORDS
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.display.svg import MUTED
from innovation_nb.core.display.svg_layout import Block, column, phrase, row
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.validation import listing
from innovation_nb.core.view import View

MAX_STACK = 60


def card_picture(card: Card, edition: str = "first") -> Picture:
    """A card at reading size, with its dogmas as that edition has them."""
    edition = EDITION_WORDS.read(str(edition), "edition")
    drawn = art.finished(large_card(card, edition, width=330).scaled(1.25), margin=6)
    slots = ", ".join(each or "-" for each in card.icons)
    alt = f"{card.name} (epoch {card.epoch}, {card.color}; {slots})"
    return Picture(drawn, alt, f"{alt}\n{card.text_in(edition)}")


def read_stack(cards: Sequence[Card | str], splay: str | None, edition: str | None = None) -> Stack:
    """A stack from cards or their names, the Active card first. Colours may be mixed."""
    if isinstance(cards, str):
        cards = [name for name in cards.split(",") if name.strip()]
    typed = [cards] if isinstance(cards, Card) else listing(cards, "cards", MAX_STACK)
    found = [card if isinstance(card, Card) else printed(card, edition) for card in typed]
    splay = SPLAY_WORDS.read("none" if splay is None else splay, "splay")
    for card in found:
        if found.count(card) > 1:
            raise BadPosition(f"cards: {card.name} is there twice; there is only one of it.")
    if splay != "none" and len(found) < 2:
        raise BadPosition(f"A splay takes at least 2 cards, and this stack has {len(found)}.")
    return Stack(found[0].color if found else "empty", tuple(card.in_zone for card in found), splay)


class CountedPicture(Picture):
    """A picture of a stack or a Zone. `icons` says how many of each icon it shows."""

    def __init__(self, block: Block, alt: str, text: str, icons: Mapping[str, int]) -> None:
        super().__init__(art.finished(block, margin=12), alt, text)
        self.icons = dict(icons)


def stack_picture(cards: Sequence[Card | str], splay: str | None = "none") -> CountedPicture:
    """Any cards as a stack, the Active card first, splayed "left", "right", "up" or "aslant"."""
    return draw_stack(read_stack(cards, splay))


def draw_stack(stack: Stack) -> CountedPicture:
    icons = count_icons([stack])
    side = column([phrase(text.splay_text(stack.splay), 14, MUTED), totals(icons)], 6).scaled(1.15)
    block = row([side, with_covered(stack, is_brief=False).scaled(1.5)], 18)
    line, shown = text.stack_text(stack), text.icons_text(icons)
    return CountedPicture(block, f"{line}. It shows {shown}.", f"{line}\nShows {shown}.", icons)


def zone_picture(view: View, seat: int) -> CountedPicture:
    """A player's Zone as the view has it, beside its icon totals."""
    player = Seat(view, seat)
    player.has_turn = player.has_won = False
    alt = f"The Zone of {player.name}, which shows {text.icons_text(player.icons)}."
    block = zone_with_totals(player, WIDTH - 4).named(f"player:{seat}")
    return CountedPicture(block, alt, text.zone_text(player), player.icons)


def zone_stack_picture(view: View, seat: int, color: str) -> CountedPicture:
    return draw_stack(Seat(view, seat).stacks[COLOR_INDEX[COLOR_WORDS.read(color, "color")]])
