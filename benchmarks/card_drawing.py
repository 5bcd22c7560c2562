"""Drawing the card game, and one click in each of its workbenches."""

from collections.abc import Callable

from timing import milliseconds, show

from innovation_nb import Innovation, browser, position_editor, splay_lab
from innovation_nb.card_game import CARDS
from innovation_nb.card_game.rules.icons import COLORS


def _every_card_in_play() -> Innovation:
    """Four players, with 80 cards in splayed stacks and the other 25 in one hand."""
    stacks = {c: [card.name for card in CARDS.values() if card.color == c] for c in COLORS}
    splays = dict(zip(COLORS, ["left", "right", "up", "right", "up"], strict=True))
    players = [
        {"zone": {c: stacks[c][seat:16:4] for c in COLORS}, "splay": splays} for seat in range(4)
    ]
    hand = [name for names in stacks.values() for name in names[16:]]
    return Innovation.from_position({"players": [players[0] | {"hand": hand}, *players[1:]]})


def timings() -> dict[str, float]:
    large = _every_card_in_play()
    short, tall, shelf = splay_lab(), splay_lab(list(CARDS)[:30]), browser()
    empty, full = position_editor(), position_editor(large)
    search = {"do": "set", "row": "Search", "label": "Name or words of the text"}
    work: dict[str, Callable[[], object]] = {
        "deal and draw a card game": lambda: Innovation(2, seed=1).picture().svg,
        "draw a card game again, all 105 cards in play": lambda: large.picture().svg,
        "splay lab click, 3 cards": lambda: short.do_click("splay:up"),
        "splay lab click, 30 cards": lambda: tall.do_click("splay:up"),
        "browser keystroke, few results": lambda: shelf.receive(search | {"value": "oars"}),
        "browser keystroke, every card and tile": lambda: shelf.receive(search | {"value": ""}),
        "card editor click, empty table": lambda: empty.do_click("epoch:1"),
        "card editor click, all 105 cards in play": lambda: full.do_click("epoch:1"),
    }
    return {label: milliseconds(each, batches=15) for label, each in work.items()}


if __name__ == "__main__":
    show(timings())
