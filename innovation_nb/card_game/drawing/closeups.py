"""Pictures of one card, one stack and one Zone."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from textwrap import wrap

from innovation_nb.card_game.cards import CARDS
from innovation_nb.card_game.drawing import art, text
from innovation_nb.card_game.drawing.art import CARD_COLORS, CARD_TINTS, PRINT, icon
from innovation_nb.card_game.drawing.cards import stack_block
from innovation_nb.card_game.drawing.layout import Block, box, column, row, words
from innovation_nb.card_game.drawing.scene import Seat, Stack, count_icons
from innovation_nb.card_game.drawing.seats import totals, zone_with_totals
from innovation_nb.card_game.drawing.table import WIDTH
from innovation_nb.card_game.rules.card import Card, Dogma
from innovation_nb.card_game.rules.icons import COLOR_INDEX
from innovation_nb.card_game.words.vocabulary import COLOR_WORDS, EDITION_WORDS, SPLAY_WORDS
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.display.svg import MUTED, label, text_width
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.validation import listing
from innovation_nb.core.view import View

MAX_STACK = 60
_CARD_WIDTH, _SLOT, _INSET = 420, 46, 9
_TEXT_LEFT = _SLOT + 2 * _INSET
_TEXT_WIDTH = _CARD_WIDTH - _TEXT_LEFT - _INSET


def card_picture(card: Card, edition: str = "first") -> Picture:
    """A card at reading size, with its dogmas as that edition has them."""
    edition = EDITION_WORDS.read(str(edition), "edition")
    name = words(card.name, 25, PRINT, bold=True, most=_TEXT_WIDTH - 50)
    dogmas = [_dogma(dogma) for dogma in card.dogmas[edition]]
    body = column([Block(0, 0, ""), *dogmas], 6)
    bottom = max(_INSET + _SLOT + body.height + _INSET, 175)
    height = bottom + _SLOT + _INSET
    xs = [_INSET, _INSET, (_CARD_WIDTH - _SLOT) / 2, _CARD_WIDTH - _SLOT - _INSET]
    sheet = box(_CARD_WIDTH, height, CARD_TINTS[card.color], CARD_COLORS[card.color], 14)
    svg = (
        f'<g stroke-width="2">{sheet}</g>'
        + "".join(map(icon, card.icons, xs, [_INSET, bottom, bottom, bottom], [_SLOT] * 4))
        + name.at(_TEXT_LEFT, 7)
        + label(_TEXT_LEFT, 52, f"{card.color} · epoch {card.epoch}", 14, PRINT)
        + label(_CARD_WIDTH - 14, 42, card.epoch, 34, PRINT, "end", bold=True)
        + body.at(_TEXT_LEFT, _INSET + _SLOT)
    )
    slots = ", ".join(each or "-" for each in card.icons)
    alt = f"{card.name} (epoch {card.epoch}, {card.color}; {slots})"
    drawn = art.finished(Block(_CARD_WIDTH, height, svg), margin=6)
    return Picture(drawn, alt, f"{alt}\n{card.text_in(edition)}")


def _dogma(dogma: Dogma) -> Block:
    """A supremacy dogma is light on dark, and a cooperative one dark on light."""
    paper, ink = ("#2b303a", "#fff") if dogma.is_supremacy else ("#fffdf8", PRINT)
    featured = Block(17, 17, icon(dogma.card.featured_icon, 0, 0, 17))
    heading = row([featured, words(dogma.kind.capitalize(), 13, ink, bold=True)], 6, centered=True)
    sentence = dogma.text.replace("epoch ", "epoch\N{NO-BREAK SPACE}")
    letters = len(sentence) * (_TEXT_WIDTH - 16) / max(text_width(sentence, 15), 1)
    lines = [words(line, 15, ink) for line in wrap(sentence, max(int(letters), 10))]
    body = column([heading._replace(height=19), *lines], 1)
    height = body.height + 13
    return Block(_TEXT_WIDTH, height, box(_TEXT_WIDTH, height, paper, radius=7) + body.at(8, 7))


def read_stack(cards: Sequence[Card | str], splay: str | None) -> Stack:
    """A stack from cards or their names, the Active card first. Colours may be mixed."""
    if isinstance(cards, str):
        cards = [name for name in cards.split(",") if name.strip()]
    typed = [cards] if isinstance(cards, Card) else listing(cards, "cards", MAX_STACK)
    found = [card if isinstance(card, Card) else CARDS.read(card, "cards") for card in typed]
    splay = SPLAY_WORDS.read("none" if splay is None else splay, "splay")
    for card in found:
        if found.count(card) > 1:
            raise BadPosition(f"cards: {card.name} is there twice; there is only one of it.")
    if splay != "none" and len(found) < 2:
        raise BadPosition(f"A splay takes at least 2 cards, and this stack has {len(found)}.")
    return Stack(found[0].color if found else "empty", found, splay)


class CountedPicture(Picture):
    """A picture of a stack or a Zone. `icons` says how many of each icon it shows."""

    def __init__(self, block: Block, alt: str, text: str, icons: Mapping[str, int]) -> None:
        super().__init__(art.finished(block, margin=12), alt, text)
        self.icons = dict(icons)


def stack_picture(cards: Sequence[Card | str], splay: str | None = "none") -> CountedPicture:
    """Any cards as a stack, the Active card first, splayed "left", "right", "up" or "none"."""
    return draw_stack(read_stack(cards, splay))


def draw_stack(stack: Stack) -> CountedPicture:
    icons = count_icons([stack])
    side = column([words(text.splay_text(stack.splay), 14, MUTED), totals(icons)], 6).scaled(1.15)
    block = row([side, stack_block(stack).scaled(1.5)], 18)
    line, shown = text.stack_text(stack), text.icons_text(icons)
    return CountedPicture(block, f"{line}. It shows {shown}.", f"{line}\nShows {shown}.", icons)


def zone_picture(view: View, seat: int) -> CountedPicture:
    """A player's Zone as the view has it, beside its icon totals."""
    player = Seat(view, seat)
    player.has_turn = player.has_won = False
    alt = f"The Zone of {player.name}, which shows {text.icons_text(player.icons)}."
    block = zone_with_totals(player, WIDTH - 4, rise=240, zoom=1.2)
    return CountedPicture(block, alt, text.zone_text(player), player.icons)


def zone_stack_picture(view: View, seat: int, color: str) -> CountedPicture:
    return draw_stack(Seat(view, seat).stacks[COLOR_INDEX[COLOR_WORDS.read(color, "color")]])
