"""The whole game: whose turn it is, what lies in the middle, and every player's side."""

from __future__ import annotations

from collections.abc import Collection

from innovation_nb.card_game.domains import DOMAINS
from innovation_nb.card_game.drawing import art, text
from innovation_nb.card_game.drawing.cards import back
from innovation_nb.card_game.drawing.layout import Block, box, column, flow, gap, row, words
from innovation_nb.card_game.drawing.scene import Scene
from innovation_nb.card_game.drawing.seats import seat_block, trophy
from innovation_nb.core.picture import Picture
from innovation_nb.core.svg import INK, LINE, MUTED, label
from innovation_nb.core.view import View

WIDTH = 900
_ROOMY_HEIGHT = 540  # a taller table is drawn compactly
_PILE_WIDTH, _EPOCH_WIDTH, _TALL = 31, 22, 32


def game_picture(view: View, marks: Collection[str] = ()) -> Picture:
    """The drawing of a view, with the parts named in `marks` outlined."""
    scene = Scene(view)
    top = [_heading(scene, view), _middle(scene)]
    for is_roomy in (True, False)[len(scene.seats) > 2 :]:
        seats = [seat_block(seat, WIDTH, is_roomy, view.seat is None) for seat in scene.seats]
        table = column(top + seats, 6)
        if table.height <= _ROOMY_HEIGHT:
            break
    alt = f"Innovation, {len(scene.seats)} players. {scene.status}."
    return Picture(art.finished(table._replace(width=WIDTH), marks), alt, text.game_text(scene))


def _heading(scene: Scene, view: View) -> Block:
    facts = [f"{scene.rules.edition} edition", *(s.replace("_", " ") for s in scene.rules.switches)]
    if view.seat is not None:
        facts.append(f"as {view.names[view.seat]} sees it")
    note = words(" · ".join(facts), 13, MUTED, most=WIDTH / 2)
    status = words(scene.status, 18, bold=True, most=WIDTH - note.width - 20)
    return Block(WIDTH, 20, status.at(2, -2) + note.at(WIDTH - note.width - 2, 2))


def _middle(scene: Scene) -> Block:
    piles = row([_pile(scene, epoch) for epoch in range(1, 12)], 5)
    epochs = row([_epoch_card(epoch, epoch in scene.taken) for epoch in range(1, 10)], 4)
    domains = flow([_domain(each.name, each.name in scene.taken) for each in DOMAINS], 240, 4)
    titles = ["Piles, with the cards left", "Epoch cards, with the Influence needed", "Domains"]
    groups = [
        column([words(title, 12, MUTED), group], 3)
        for title, group in zip(titles, [piles, epochs, domains], strict=True)
    ]
    whole = row(groups, (WIDTH - 4 - sum(group.width for group in groups)) / 2)
    return Block(WIDTH, whole.height, whole.at(2, 0))


def _captioned(card: Block, caption: object, is_bold: bool = False) -> Block:
    below = label(
        card.width / 2, _TALL + 14, caption, 13, INK if is_bold else MUTED, "middle", is_bold
    )
    return Block(card.width, _TALL + 16, card.svg + below)


def _missing(name: object, width: float, height: float, size: float) -> Block:
    text = label(width / 2, round(height / 2 + size * 0.36), name, size, MUTED, "middle")
    return Block(width, height, gap(width, height, LINE) + f'<g opacity=".7">{text}</g>')


def _pile(scene: Scene, epoch: int) -> Block:
    """Beyond the tenth pile is the end of the game, shown once a Draw would bring it."""
    is_next = epoch == scene.draws_from
    if epoch > 10:
        end = _captioned(_missing("end", _PILE_WIDTH, _TALL, 13), "▲", True)
        return end.named("draw") if is_next else end._replace(svg="")
    count = scene.piles[epoch]
    card = (back if count else _missing)(epoch, _PILE_WIDTH, _TALL, 18)
    pile = _captioned(card, f"{'▲' * is_next}{count}", is_next).named(f"deck:{epoch}")
    return pile.named("draw") if is_next else pile


def _epoch_card(epoch: int, is_taken: bool) -> Block:
    if is_taken:
        return _captioned(_missing(epoch, _EPOCH_WIDTH, _TALL, 15), "").named(f"epoch:{epoch}")
    card = box(_EPOCH_WIDTH, _TALL, art.GOLD, art.GOLD_EDGE, 4)
    card += label(_EPOCH_WIDTH / 2, 22, epoch, 17, art.PRINT, "middle", bold=True)
    return _captioned(Block(_EPOCH_WIDTH, _TALL, card), 5 * epoch).named(f"epoch:{epoch}")


def _domain(name: str, is_taken: bool) -> Block:
    card = trophy(name)
    return (_missing(name, card.width, card.height, 13) if is_taken else card).named(
        f"domain:{name}"
    )
