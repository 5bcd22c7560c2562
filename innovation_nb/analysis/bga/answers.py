"""Finding the answers to our questions that make an action go as a log says it went."""

from __future__ import annotations

from typing import cast

from innovation_nb.analysis.bga.log_file import Action, Fact
from innovation_nb.card_game.cards import CARDS
from innovation_nb.card_game.hidden.stand_ins import is_unknown
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.places import DECK, HAND, INFLUENCE, NO_SEAT, ZONE, place_named
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.words.sentences import CARD_MOVES
from innovation_nb.core.events import Event
from innovation_nb.core.moves import DEAL, Move, Question
from innovation_nb.core.node import Node

MAX_TRIES = 1500  # for one action

Facts = tuple[Fact, ...]  # those that no event of ours has accounted for yet

OPTIONAL = ("show hand", "reveal", "unsplay", "solo")  # we need have no event for these
LAST_DRAW = Fact("draw", "", source="deck")  # a Draw action that ends the game moves no card
_LAST = 10**6
_PLACE_WORDS = {DECK: "deck", HAND: "hand", INFLUENCE: "influence", ZONE: "zone"}


class AnswerSearch:
    """One action. BGA lists some steps in another order, so order counts only where it matters.

    An open action is the last of an unfinished game: the search stops where the log does.
    """

    def __init__(self, ids: list[str], action: Action, is_last: bool, is_over: bool) -> None:
        self.ids = ids
        self.action = action
        self.is_open = is_last and not is_over
        self.ends_game = is_last and is_over
        self.tries = 0
        self.other_ending: Node | None = None  # agrees, but not on whether the game is over
        self.dead_ends: set[tuple[object, ...]] = set()
        self.left: Facts = tuple(action.facts)  # after the attempt that got furthest
        self.surplus: Event | None = None  # the event of that attempt which the log lacks

    def run(self, start: Node) -> Node | None:
        waiting = [(start, self.left, self._first_moves(start))]
        while waiting and self.tries < MAX_TRIES:
            node, facts, moves = waiting[-1]
            if not moves:
                waiting.pop()
                continue
            self.tries += 1
            node = node.after(moves.pop(0))
            left = self._after(node, facts)
            if left is None:
                continue
            if self.is_open and not left:
                return node
            if _settled(left) and not node.mid_action and self._is_unsplayed(node):
                if self.is_open or self.ends_game == (node.state.result is not None):
                    return node
                self.other_ending = self.other_ending or node
            key = (len(node.log), len(node.answers), node.move, tuple(map(id, left)), _picks(node))
            if node.mid_action and key not in self.dead_ends:
                self.dead_ends.add(key)
                waiting.append((node, left, self._answers(node, left)))
        return self.other_ending

    # Which moves to try, and in which order.

    def _first_moves(self, node: Node) -> list[Move]:
        fact = self.action.facts[0] if self.action.facts else LAST_DRAW
        text = {"activate": f"activate {fact.item}", "dominate": f"dominate {fact.epoch}"}.get(
            fact.kind, "draw" if fact.source == "deck" else f"play {fact.item}"
        )
        return [move for move in _question(node).moves if move.text == text]

    def _answers(self, node: Node, facts: Facts) -> list[Move]:
        player, moves = self.ids[_question(node).seat], _question(node).moves
        if moves[0].kind == DEAL:
            return self._dealt(node, player, facts)
        if moves[0].kind == "stack":
            return [move for move in self._restacked(node, facts) if move in moves][:1]
        ranked = [(self._rank(node, move, player, facts), move) for move in moves]
        return [move for _, move in sorted([r for r in ranked if r[0] >= 0], key=lambda r: r[0])]

    def _rank(self, node: Node, move: Move, player: str, facts: Facts) -> float:
        """How soon the log bears the move out. Negative if making it would be a guess."""
        card = move.item
        if not isinstance(card, Card):
            if move.kind not in ("pass", "show"):
                return 1
            first = next((fact for fact in facts if fact.kind not in OPTIONAL), None)
            return _LAST if first and {player, ""} & {first.player or first.receiver} else 0
        is_named = not is_unknown(card)
        if move.kind == "keep":
            return _LAST * is_named if not is_named or _is_placed(node, card) else -1
        hidden = _LAST
        for index, fact in enumerate(facts):
            if is_named and fact.item == card.name:
                return index + 1.5
            if _is_hidden(fact, card.epoch) and fact.player == player:
                hidden = min(hidden, index + 1)
        if not is_named:
            return hidden if hidden < _LAST else -1
        unnamed = [m.item for m in _question(node).moves if m.item and is_unknown(m.item)]
        is_forced = all(each.epoch != card.epoch for each in unnamed)
        return hidden if is_forced and hidden < _LAST else -1

    def _dealt(self, node: Node, player: str, facts: Facts) -> list[Move]:
        """A card is named only where the log proves that it was there."""
        moves = _question(node).moves
        cards = [move.item for move in moves if isinstance(move.item, Card)]
        if not cards:
            return moves
        epoch = cards[0].epoch
        if _question(node).kind == "drawn":
            draws = [f.item for f in facts if f.source == "deck" and f.epoch == epoch]
            proven = draws[:1]
        else:
            proven = _held(player, epoch, facts, is_shown=_question(node).kind == "shown")
        by_name = {move.item.name: move for move in moves if move.item}
        named = [by_name[name] for name in proven if name in by_name]
        return named + [move for move in moves if move.item is None]

    def _restacked(self, node: Node, facts: Facts) -> list[Move]:
        fact = next((fact for fact in facts if fact.kind == "rearrange"), None)
        if fact is None:
            return []
        stack = _state(node).players[_question(node).seat].stack(fact.target)[::-1]
        if max(fact.item) >= len(stack):
            return []
        order = [stack[fact.item.get(place, place)] for place in range(len(stack))]
        return [card.moves["stack"] for card in reversed(order)]

    # Ticking our events off against the log.

    def _after(self, node: Node, facts: Facts) -> Facts | None:
        surplus = None
        for event in node.events:
            if (ours := self._as_fact(event)) is None:
                continue
            index = _find(ours, facts)
            if index is not None:
                facts = facts[:index] + facts[index + 1 :]
            elif ours.kind not in ("show hand", "solo") and not (self.is_open and _settled(facts)):
                surplus = event
                break
        if len(facts) < len(self.left) or (len(facts) == len(self.left) and not self.surplus):
            self.left, self.surplus = facts, surplus
        return None if surplus else facts

    def _is_unsplayed(self, node: Node) -> bool:
        """We log no event when a stack gets too short for its splay, so look at the stacks."""
        facts = [fact for fact in self.action.facts if fact.kind in ("splay", "unsplay")]
        last = {(fact.player, fact.item): fact.kind for fact in facts}
        players = _state(node).players
        return all(
            kind == "splay" or players[self.ids.index(player)].splay_of(color) == "none"
            for (player, color), kind in last.items()
        )

    def _as_fact(self, event: Event) -> Fact | None:
        kind, item, player = event.kind, event.item, self.ids[event.seat]
        if kind in CARD_MOVES and event.source == event.target:
            return Fact("reveal", player, item, event.amount, "hand")
        if kind in CARD_MOVES:
            (giver, source), (receiver, target) = map(self._place, (event.source, event.target))
            target = "under" if kind == "archive" else target
            return Fact("move", giver, item, event.amount, source, receiver, target)
        match kind:
            case "activate" | "solo" | "name" | "discard":
                return Fact(kind, "", item)
            case "domain" | "show hand":
                return Fact(kind, player, item)
            case "dominate":
                return Fact(kind, player, epoch=event.amount)
            case "splay":
                kind = "unsplay" if event.target == "none" else kind
                return Fact(kind, player, item, target=event.target)
            case "rearrange":
                return Fact(kind, player, target=place_named(event.target).color)
        return None

    def _place(self, name: str) -> tuple[str, str]:
        place = place_named(name)
        return "" if place.seat == NO_SEAT else self.ids[place.seat], _PLACE_WORDS[place.kind]


def _state(node: Node) -> CardState:
    return cast(CardState, node.state)


def _question(node: Node) -> Question:
    assert node.question
    return node.question


def _settled(facts: Facts) -> bool:
    return all(fact.kind in OPTIONAL for fact in facts)


def _picks(node: Node) -> frozenset[Move]:
    """The answers that may not have had their effect yet."""
    return frozenset(move for move in node.answers if move.kind in ("give", "keep", "stack", DEAL))


def _is_hidden(fact: Fact, epoch: int) -> bool:
    return fact.kind == "move" and fact.item is None and fact.epoch == epoch


def _is_placed(node: Node, card: Card) -> bool:
    return any(card in player.hand for player in _state(node).players)


def _held(player: str, epoch: int, facts: Facts, is_shown: bool) -> list[str]:
    """The cards that the player must hold now, going by the rest of the action."""
    held: list[str] = []
    came: set[str] = set()
    for fact in facts:
        if fact.receiver == player and _is_hidden(fact, epoch) and fact.player != player:
            break
        if fact.kind == "show hand" and fact.player == player and is_shown:
            return held + [name for name in fact.item if name not in came]
        if fact.kind in ("move", "reveal") and fact.item and fact.item not in came:
            came.add(fact.item)
            if fact.player == player and (fact.source == "hand" or not is_shown):
                held.append(fact.item)
    return held


def _find(ours: Fact, facts: Facts) -> int | None:
    """The index of the logged fact that is the same as ours, if its turn has come."""
    if ours.kind != "move":
        for index, fact in enumerate(facts):
            if (fact.kind, fact.player) == (ours.kind, ours.player):
                if ours.kind in ("rearrange", "show hand") or fact == ours:
                    return index
                if ours.kind == "name":
                    break
        return None
    route = (ours.player, ours.source, ours.receiver, ours.target, ours.epoch)
    alike = [
        index
        for index, f in enumerate(facts)
        if (f.player, f.source, f.receiver, f.target, f.epoch) == route
    ]
    same = [index for index in alike if facts[index].item == ours.item]
    unseen = [index for index in alike if facts[index].item is None]
    for index in same[:1] + unseen[:1]:
        if not any(_must_precede(earlier, facts[index]) for earlier in facts[:index]):
            return index
        if ours.source != "deck":
            break
    return None


def _must_precede(earlier: Fact, later: Fact) -> bool:
    """Do they come off the same pile, go under the same pile, or go onto the same stack?"""
    if earlier.kind != "move":
        return False
    drawn = earlier.source == later.source == "deck"
    if earlier.epoch == later.epoch and (drawn or earlier.target == later.target == "deck"):
        return True
    if (earlier.receiver, earlier.target) != (later.receiver, later.target):
        return False
    is_open = later.target in ("zone", "under") and earlier.item and later.item
    return bool(is_open) and CARDS[earlier.item].color == CARDS[later.item].color
