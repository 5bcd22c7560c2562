"""A card or a Domain at reading size, with its whole text."""

from functools import lru_cache

from innovation_nb.card_game.drawing import art
from innovation_nb.card_game.drawing.art import CARD_COLORS, CARD_TINTS, PRINT, icon
from innovation_nb.card_game.drawing.cards import slot_place
from innovation_nb.card_game.drawing.scene import slots_of
from innovation_nb.card_game.rules.card import Card, Dogma
from innovation_nb.card_game.words.hover import slot_notes
from innovation_nb.core.display.hover import CLOSE_UP_WIDTH
from innovation_nb.core.display.svg import label, text_width
from innovation_nb.core.display.svg_layout import Block, box, column, paragraph, phrase, row
from innovation_nb.core.rules import Rule

_SLOT, _INSET, _TEXT = 34, 7, 14
_NOW = "#e8420a"
_DARK_PAPERS = {"supremacy": "#2b303a", "compel": "#4a2545"}


@lru_cache(maxsize=1024)
def large_card(
    card: Card, edition: str, current: Rule | None = None, width: float = CLOSE_UP_WIDTH
) -> Block:
    """`current` is the dogma to mark."""
    slots, inner = slots_of(card), width - 2 * _INSET
    origin = f" · {card.set.capitalize()}" * (card.set != "base")
    facts = f"{card.color} · epoch {card.epoch}{origin}"
    has_top_row = "top_middle" in slots
    room = inner if has_top_row else inner - _SLOT - _INSET
    figure = 0 if has_top_row else text_width(str(card.epoch), 24, bold=True) + 4
    name = paragraph(card.name, room - figure, 18, PRINT, bold=True)
    title = column([name, phrase(facts, 14, PRINT, most=room)], -1)
    if has_top_row:
        head = column([Block(0, _SLOT, ""), title], 3)
    else:
        epoch = label(inner - 2, 20, card.epoch, 24, PRINT, "end", bold=True)
        head = Block(inner, title.height - 2, title.at(inner - room, -3) + epoch)
    dogmas = filter(None, [card.echo, *card.dogmas[edition]])
    texts = [_dogma(dogma, inner, dogma is current) for dogma in dogmas]
    for symbol, note in slot_notes(card).items():
        sign = Block(17, 17, icon(symbol, 0, 0, 17))
        texts.append(row([sign, paragraph(note, inner - 23, _TEXT, PRINT)], 6))
    _, height, body = column([head, *texts, Block(0, _SLOT, "")], 6).padded(_INSET)
    for slot, held in slots.items():
        x, y = slot_place(slot, width, height, _SLOT, _INSET)
        body += icon(held, x, y, _SLOT)
    sheet = box(width, height, CARD_TINTS[card.color], CARD_COLORS[card.color], 10)
    return Block(width, height, f'<g stroke-width="2">{sheet}</g>{body}')


def _dogma(dogma: Dogma, width: float, is_current: bool) -> Block:
    """A dogma that acts on the others is light on dark, and any other dark on light."""
    paper = _DARK_PAPERS.get(dogma.kind, "#fffdf8")
    ink = "#fff" if dogma.kind in _DARK_PAPERS else PRINT
    sign = Block(
        17, 17, icon("echo" if dogma.kind == "echo" else dogma.card.featured_icon, 0, 0, 17)
    )
    heading = row([sign, phrase(dogma.kind.capitalize(), _TEXT, ink, bold=True)], 6, centered=True)
    sentence = dogma.text.replace("epoch ", "epoch\N{NO-BREAK SPACE}")
    body = column([heading, paragraph(sentence, width - 14, _TEXT, ink)], 2).padded(6)
    ground = box(width, body.height, paper, _NOW if is_current else "", 7)
    if is_current:
        flag = box(52, 19, _NOW, radius=9) + '<path d="M8 5l7 4.5-7 4.5z" fill="#fff"/>'
        flag += label(18, 14, "now", _TEXT, "#fff", bold=True)
        ground = f'<g class="current" stroke-width="4">{ground}</g>'
        ground += Block(0, 0, flag).at(width - 58, 5)
    return Block(width, body.height, ground + body.svg)


def large_domain(domain: Rule) -> Block:
    inner = CLOSE_UP_WIDTH - 20
    title = phrase(f"{domain.name} Domain", 18, PRINT, bold=True, most=inner)
    body = column([title, paragraph(domain.text, inner, _TEXT, PRINT)], 4)
    return body.padded(10).on(art.GOLD, art.GOLD_EDGE, 10)
