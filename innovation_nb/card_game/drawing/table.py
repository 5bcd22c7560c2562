"""The whole game: whose turn it is, what lies in the middle, and every player's side."""

from __future__ import annotations

from collections.abc import Collection

from innovation_nb.card_game.drawing import art, text
from innovation_nb.card_game.drawing.cards import back, missing
from innovation_nb.card_game.drawing.layout import Block, box, column, flow, lettered, row, words
from innovation_nb.card_game.drawing.scene import Scene
from innovation_nb.card_game.drawing.seats import seat_block, trophy
from innovation_nb.card_game.rules.domains import DOMAINS
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.display.svg import INK, MUTED, fitted, label, text_width
from innovation_nb.core.view import View

WIDTH = 900
# The width, the height to keep within, and the (is_roomy, is_brief) styles to try in turn.
_DUEL = WIDTH, 540, [(True, False), (True, True), (False, True)]
_CROWD = WIDTH + 80, 580, [(False, False), (False, True)]
_PILE_WIDTH, _EPOCH_WIDTH, _TALL = 31, 22, 32


def game_picture(view: View, marks: Collection[str] = ()) -> Picture:
    """The drawing of a view, with the parts named in `marks` outlined."""
    scene = Scene(view)
    width, height, styles = _DUEL if len(scene.seats) == 2 else _CROWD
    top = column([_heading(scene, width), _middle(scene, width)], 5).region("piles")
    for style in styles:
        seats = [seat_block(seat, width, *style) for seat in scene.seats]
        table = column([top, *seats], 5)
        if table.height <= height:
            break
    alt = f"Innovation, {len(scene.seats)} players. {scene.status}."
    return Picture(art.finished(table, marks), alt, text.game_text(scene))


def _heading(scene: Scene, width: float) -> Block:
    note = " · ".join(scene.facts)
    note_width = min(text_width(note, 13), width / 2)
    status = words(scene.status, 18, bold=True, most=width - note_width - 20)
    aside = fitted(width - 2, 14, note, width / 2, 13, MUTED, "end")
    return Block(width, 19, status.at(2, -2) + aside)


def _middle(scene: Scene, width: float) -> Block:
    piles = row([_pile(scene, epoch) for epoch in range(1, 12)], 5)
    epochs = row([_epoch_card(epoch, epoch in scene.taken) for epoch in range(1, 10)], 4)
    domains = flow([_domain(each.name, each.name in scene.taken) for each in DOMAINS], 260, 4)
    titles = [
        "Piles and cards left" + " (▲ next Draw)" * bool(scene.draws_from),
        "Epoch cards and Influence needed",
        "Domains",
    ]
    groups = [
        column([words(title, 13, MUTED), group], 3)
        for title, group in zip(titles, [piles, epochs, domains], strict=True)
    ]
    whole = row(groups, (width - 4 - sum(group.width for group in groups)) / 2)
    return Block(width, whole.height, whole.at(2, 0))


def _captioned(card: Block, caption: object, is_bold: bool = False) -> Block:
    below = label(
        card.width / 2, _TALL + 14, caption, 13, INK if is_bold else MUTED, "middle", is_bold
    )
    return Block(card.width, _TALL + 16, card.svg + below)


def _pile(scene: Scene, epoch: int) -> Block:
    """Beyond the tenth pile is the end of the game, shown once a Draw would bring it."""
    is_next = epoch == scene.draws_from
    if epoch > 10:
        end = _captioned(missing("end", _PILE_WIDTH, _TALL, 13), "▲", True)
        return end.named("draw") if is_next else end._replace(svg="")
    count = scene.piles[epoch]
    card = (back if count else missing)(epoch, _PILE_WIDTH, _TALL, 18)
    pile = _captioned(card, f"{'▲' * is_next}{count}", is_next).named(f"deck:{epoch}")
    return pile.named("draw") if is_next else pile


def _epoch_card(epoch: int, is_taken: bool) -> Block:
    if is_taken:
        return _captioned(missing(epoch, _EPOCH_WIDTH, _TALL, 15), "").named(f"epoch:{epoch}")
    sheet = box(_EPOCH_WIDTH, _TALL, art.GOLD, art.GOLD_EDGE, 4)
    card = lettered(sheet, _EPOCH_WIDTH, _TALL, epoch, 17, art.PRINT)
    return _captioned(card, 5 * epoch).named(f"epoch:{epoch}")


def _domain(name: str, is_taken: bool) -> Block:
    card = trophy(name)
    return (missing(name, card.width, card.height, 13) if is_taken else card).named(
        f"domain:{name}"
    )
