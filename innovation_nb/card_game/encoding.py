"""Innovation's moves and views as numbers, for agents that learn."""

from itertools import product
from typing import Any

from innovation_nb.card_game.rules.icons import COLORS
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.core.game import Game
from innovation_nb.core.measures import Encoding, Observation, numbered
from innovation_nb.core.moves import DEAL

_COLORS = numbered(COLORS)
_QUESTIONS = numbered(
    ["opening", "action", "display", "card", "splay", "stack", "color", "epoch", "player"]
    + ["yes or no", "option"]
)
_FACE_DOWN = ["recycle", "take", "score", "reveal", "junk"]  # done with another's hidden card
_ONCE_A_TURN = numbered(["endorse", "display"])
_OWN_PLACES = ["hand", "influence", "dominations"]
_OWN_PLACES_WITH_SETS = ["forecast", "display"]
_SHARED_PLACES_WITH_SETS = ["available", "junk", "relics"]


class CardEncoding(Encoding):
    def __init__(self, rules: CardRuleset) -> None:
        box, cards = rules.box, sorted(rules.cards.values(), key=lambda card: card.sort_key)
        domains = [domain.name for domain in rules.domains]
        with_sets = ["seize to hand", "seize to dominations"]
        with_sets += [f"junk epoch {epoch}" for epoch in box.epochs]
        with_sets += [f"{verb} {name}" for verb, name in product(["junk", "restore"], domains)]
        self.actions = numbered(
            [
                *["draw", "pass", "yes", "no"],
                *[f"{verb} {e}" for verb, e in product(["dominate", "name epoch"], box.epochs)],
                *[f"{verb} {color}" for verb, color in product(["name", "rearrange"], COLORS)],
                *[f"splay {color} {splay}" for color, splay in product(COLORS, box.splays)],
                *[f"choose {name}" for name in rules.names],
                *[f"{v} {b} of {n}" for v, b, n in product(_FACE_DOWN, rules.backs, rules.names)],
                *[move.text for card in cards for move in card.moves.values() if move.kind != DEAL],
                *([] if rules.is_plain else with_sets),
            ]
        )
        self._is_plain = rules.is_plain
        self._names = numbered(card.name for card in cards)
        self._backs = numbered(back.key for back in rules.backs)
        self._things = numbered([*self._names, *self._backs, *domains])
        self._splays = numbered(product(COLORS, box.splays))
        self._icons = numbered(box.icons)

    def observe(self, game: Game, seat: int, into: Observation) -> None:
        view, state = game.view(seat), game.state
        position, question, seats = view.position, view.question, len(view.names)
        for step in range(seats):
            who, other = f"player {step}", (seat + step) % seats
            self._player(who, position["players"][other], into)
            counts = state.players[other].counts()  # type: ignore[attr-defined]
            into.amounts(f"{who} icons", self._icons, counts.items())
            into.number(f"{who} points", view.points[other])
            into.number(f"{who} to_move", position["to_move"] == other)
        into.number("actions_left", position["actions_left"])
        sizes = [(back, len(pile)) for back, pile in position["decks"].items()]
        into.amounts("decks", self._backs, sizes)
        if not self._is_plain:
            for key in _SHARED_PLACES_WITH_SETS:
                into.count(key, self._things, map(str, position.get(key, [])))
            into.count("used", _ONCE_A_TURN, position.get("used", []))
        into.count("question", _QUESTIONS, [question and question.kind])
        into.count("asked by", self._names, [question and question.rule.name])

    def _player(self, who: str, you: dict[str, Any], into: Observation) -> None:
        for key in _OWN_PLACES + ([] if self._is_plain else _OWN_PLACES_WITH_SETS):
            into.count(f"{who} {key}", self._things, map(str, you.get(key, [])))
        stacks = you["zone"]
        into.count(f"{who} active", self._names, [stack[0] for stack in stacks.values()])
        covered = [card for stack in stacks.values() for card in stack[1:] if isinstance(card, str)]
        into.count(f"{who} covered", self._names, covered)
        into.amounts(f"{who} stacks", _COLORS, [(color, len(s)) for color, s in stacks.items()])
        into.count(f"{who} splays", self._splays, you["splay"].items())
        for key in ("scored", "archived", "banners", "out"):
            into.number(f"{who} {key}", you.get(key, 0))
