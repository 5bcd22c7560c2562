"""The whole game, as panes for the table and as one still picture."""

from typing import cast

from innovation_nb.card_game.drawing import art, text
from innovation_nb.card_game.drawing.large_cards import large_card, large_domain
from innovation_nb.card_game.drawing.middle import middle_panes
from innovation_nb.card_game.drawing.scene import (
    facts,
    full_status,
    parts_of,
    scene_of,
    status,
    viewer,
)
from innovation_nb.card_game.drawing.seats import seat_block, seat_panes
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.words.hover import CardTips
from innovation_nb.core.display.hover import Pane
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.display.svg import MUTED, fitted, text_width
from innovation_nb.core.display.svg_layout import Block, column, flow, phrase
from innovation_nb.core.rules import Rule, Ruleset
from innovation_nb.core.view import View

WIDTH = 900
_PLAYABLE = ("hand", "display", "forecast")


class CardGuide(CardTips):
    shapes = art.SHAPES

    def status(self, view: View) -> str:
        return " · ".join([status(view), *facts(view)])

    def summary(self, view: View) -> str:
        return f"Innovation, {len(view.names)} players. {full_status(view)}."

    def plain_text(self, view: View) -> str:
        return text.game_text(view)

    def panes(self, view: View, upright: bool = False) -> list[Pane]:
        scene = scene_of(view)
        asked = view.question.moves if view.question and upright else ()
        offered = frozenset([move.target for move in asked])
        seats = [each for seat in scene.seats for each in seat_panes(seat, offered)]
        return middle_panes(scene, upright) + seats

    def arranged(self, view: View) -> Block:
        scene = scene_of(view)
        middle = flow([each.block for each in middle_panes(scene, False, WIDTH)], WIDTH, 6)
        seats = [seat_block(seat, WIDTH) for seat in scene.seats]
        return column([_heading(view), middle, *seats], 6)

    def contents(self, view: View, target: str) -> list[str]:
        return scene_of(view).contents.get(target, [])

    def readable(self, view: View) -> list[str]:
        """All Active cards, those that the mover can play or choose, and the free Domains."""
        scene, asked = scene_of(view), view.question
        mover = scene.seats[asked.seat if asked else view.position["to_move"]]
        # A splay may bare the echo of a covered card.
        piled = [card for stack in mover.stacks if stack.splay != "none" for card in stack.cards]
        echoes = [card for card in piled if isinstance(card, Card) and card.echo]
        answers = [move.target for move in asked.moves] if asked else []
        parts = parts_of([*mover.active(), *echoes])
        parts += [p for kind in _PLAYABLE for p in self.contents(view, f"{kind}:{mover.number}")]
        parts += parts_of(card for seat in scene.seats for card in seat.active())
        parts += [target for target in answers if read_part(target).kind == "card"]
        parts += [f"domain:{name}" for name, is_free in scene.domains if is_free]
        return [part for part in dict.fromkeys(parts) if self.printed(view.ruleset, part)]

    def face(self, ruleset: Ruleset, target: str, rule: Rule | None = None) -> Block | None:
        printed = self.printed(ruleset, target)
        if isinstance(printed, Card):
            return large_card(printed, cast(CardRuleset, ruleset).edition, rule)
        return large_domain(printed) if printed else None


def _heading(view: View) -> Block:
    note = " · ".join([*facts(view), *viewer(view)])
    note_width = min(text_width(note, 13), WIDTH / 2)
    line = phrase(full_status(view), 18, bold=True, most=WIDTH - note_width - 20)
    aside = fitted(WIDTH - 2, 14, note, WIDTH / 2, 13, MUTED, "end")
    return Block(WIDTH, 19, line.at(0, -2) + aside)
