"""What lies between the players: the piles, and what can be dominated."""

from functools import lru_cache

from innovation_nb.card_game.drawing import art
from innovation_nb.card_game.drawing.cards import TAG_HEIGHT, back, missing
from innovation_nb.card_game.drawing.scene import CardScene, FaceDown, Heap
from innovation_nb.card_game.drawing.seats import heap_block, trophy
from innovation_nb.card_game.rules.holdings import INFLUENCE_PER_EPOCH
from innovation_nb.core.display.hover import ROOM, Pane, pane
from innovation_nb.core.display.svg import INK, MARK, MUTED, label
from innovation_nb.core.display.svg_layout import Block, box, column, flow, lettered, phrase, row

_PILE_WIDTH, _EPOCH_WIDTH, _TALL, _SPACE = 27, 22, 32, 4
_BASE_DOMAINS = 5
_FINGER = 36  # with its outline, 40


def middle_panes(scene: CardScene, is_for_fingers: bool, width: float = 0) -> list[Pane]:
    """`width` is that of a still picture, in which the Domains can spread beyond a pane's."""
    piles = _piles(tuple(scene.piles.items()), scene.draws_from, is_for_fingers)
    epochs = _epoch_cards(scene.epoch_cards, _FINGER if is_for_fingers else _EPOCH_WIDTH)
    if len(scene.domains) <= _BASE_DOMAINS:
        prizes = [epochs, _domains(scene.domains, 264)]
    else:  # the expansions' piles are tall enough to stand beside both
        domains = _domains(scene.domains, max(width - piles.block.width - 14, ROOM))
        prizes = [pane("prizes", "piles", column([epochs.block, domains.block], 6))]
    return [piles, *prizes, *map(_pool, scene.heaps)]


def _titled(name: str, title: str, body: Block) -> Pane:
    block = column([phrase(title, 13, MUTED), body], 3)
    return pane(name, "piles", block._replace(width=min(block.width + 8, max(block.width, ROOM))))


def _captioned(card: Block, caption: object, is_bold: bool = False) -> Block:
    ink = INK if is_bold else MUTED
    below = label(card.width / 2, _TALL + 14, caption, 13, ink, "middle", is_bold)
    return Block(card.width, _TALL + 16, card.svg + below)


@lru_cache(maxsize=256)
def _piles(
    sizes: tuple[tuple[str, tuple[int, ...]], ...], draws_from: int | None, is_for_fingers: bool
) -> Pane:
    """The base piles, and under each the number of cards that other sets have of its epoch."""
    (_, base), *others = sizes
    wide = draws_from if is_for_fingers else None
    widths = tuple([_FINGER if epoch == wide else _PILE_WIDTH for epoch in range(1, len(base) + 1)])
    piles = [_pile(n, size, n == draws_from, widths[n - 1]) for n, size in enumerate(base, 1)]
    rows = [row(piles, _SPACE), *(_set_piles(*each, widths) for each in others)]
    if draws_from and draws_from > len(base):
        end = phrase("▲ A Draw would end the game", 14, MARK, bold=True)
        rows.append(end.padded(10 * is_for_fingers).named("draw"))
        draws_from = None
    title = "Piles and cards left" + " (▲ next Draw)" * bool(draws_from)
    return _titled("piles", title, column(rows, 3))


@lru_cache(maxsize=512)
def _pile(epoch: int, size: int, is_next: bool, width: int) -> Block:
    card = back(FaceDown(epoch), width, _TALL, 18)
    card = card if size else missing(epoch, width, _TALL, 18)
    pile = _captioned(card, f"{'▲' * is_next}{size}", is_next).named(f"deck:{epoch}")
    return pile.named("draw") if is_next else pile


@lru_cache(maxsize=128)
def _set_piles(name: str, sizes: tuple[int, ...], widths: tuple[int, ...]) -> Block:
    piles = []
    for epoch, (size, width) in enumerate(zip(sizes, widths, strict=True), 1):
        pile = back(FaceDown(epoch, name), width, 19, 13, size)
        pile = pile if size else missing(0, width, 19, 13)
        piles.append(pile.named(f"deck:{name}.{epoch}", 1.5))
    key = art.icon(name, 0, 1, 17, INK) + label(19, 14, name[0].upper(), 13, MUTED)
    return row([*piles, Block(30, 19, key).named(f"set:{name}")], _SPACE)


@lru_cache(maxsize=64)
def _epoch_cards(counts: tuple[tuple[int, int], ...], width: int) -> Pane:
    blocks = []
    for epoch, count in counts:
        sheet = box(width, _TALL, art.GOLD, art.GOLD_EDGE, 4)
        card = lettered(sheet, width, _TALL, epoch, 17, art.PRINT)
        if count > 1:
            many = f"\N{MULTIPLICATION SIGN}{count}"
            svg = sheet + label(width / 2, 15, epoch, 15, art.PRINT, "middle", bold=True)
            card = card._replace(svg=svg + label(width / 2, 29, many, 13, art.PRINT, "middle"))
        card = card if count else missing(epoch, width, _TALL, 15)
        needed = INFLUENCE_PER_EPOCH * epoch if count else ""
        blocks.append(_captioned(card, needed).named(f"epoch:{epoch}"))
    return _titled("epochs", "Epoch cards and Influence needed", flow(blocks, ROOM, 3))


@lru_cache(maxsize=64)
def _domains(domains: tuple[tuple[str, bool], ...], width: float) -> Pane:
    blocks = []
    for name, is_free in domains:
        card = trophy(name) if is_free else missing(name, trophy(name).width, TAG_HEIGHT, 13)
        blocks.append(card.named(f"domain:{name}"))
    return _titled("domains", "Domains", flow(blocks, width, _SPACE))


@lru_cache(maxsize=64)
def _pool(held: Heap) -> Pane:
    return pane(held.kind, "piles", heap_block(held, held.kind, ROOM))
