"""Finding the answers to our questions that make an action go as a log says it went."""

from collections.abc import Iterator
from typing import cast

from innovation_nb.analysis.bga.facts import (
    LAST_DRAW,
    OPTIONAL,
    Fact,
    Facts,
    LoggedAction,
    as_facts,
    put_back,
    ticked,
)
from innovation_nb.card_game.hidden.stand_ins import is_unknown
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.places import Back
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.events import Event
from innovation_nb.core.moves import DEAL, Move, Question
from innovation_nb.core.node import Node
from innovation_nb.core.progress import keep_showing

MAX_TRIES = 1500  # for one action

_LAST = 10**6
_UNMOVED = ("activate", "borrow", "resolve", "pick")  # the card chosen is face up, and may stay


class AnswerSearch:
    """One action. BGA lists some steps in another order, so order counts only where it matters.

    An open action is the last of an unfinished game: the search stops where the log does.
    """

    def __init__(self, ids: list[str], action: LoggedAction, is_last: bool, is_over: bool) -> None:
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
        return next(self.endings(start), None) or self.other_ending

    def endings(self, start: Node) -> Iterator[Node]:
        """Every way in which the action can have gone as the log says."""
        waiting = [(start, self.left, self._first_moves(start))]
        while waiting and self.tries < MAX_TRIES:
            node, facts, moves = waiting[-1]
            if not moves:
                waiting.pop()
                continue
            self.tries += 1
            keep_showing()
            node = node.after(moves.pop(0))
            left = self._after(node, facts)
            if left is None:
                continue
            if self.is_open and not left:
                yield node
                continue
            if _settled(left) and not node.mid_action and self._is_unsplayed(node):
                if self.is_open or self.ends_game == (node.state.result is not None):
                    yield node
                else:
                    self.other_ending = self.other_ending or node
            key = (len(node.log), len(node.answers), node.move, left, _picks(node))
            if node.mid_action and key not in self.dead_ends:
                self.dead_ends.add(key)
                waiting.append((node, left, self.answers(node, left)))

    # Which moves to try, and in which order.

    def _first_moves(self, node: Node) -> list[Move]:
        facts, moves = self.action.facts, _question(node).moves
        fact = next((each for each in facts if each.kind not in OPTIONAL), LAST_DRAW)
        if self.action.is_display != (_question(node).kind == "display"):
            return []
        if self.action.is_display:
            verb = {"draw": "keep", "move": "recycle"}.get(fact.kind, fact.kind)
            return [move for move in moves if move.kind == verb]
        fact = next((each for each in facts if each.kind == "endorse"), fact)
        if fact.kind in ("activate", "endorse"):
            text = f"{fact.kind} {fact.item}"
        elif fact.back and fact.source == "available":
            text = f"dominate {fact.back.epoch}"
        else:
            text = "draw" if fact.source == "deck" else f"play {fact.item}"
        return [move for move in moves if move.text == text]

    def answers(self, node: Node, facts: Facts) -> list[Move]:
        player, moves = self.ids[_question(node).seat], _question(node).moves
        if moves[0].kind == DEAL:
            return self._dealt(node, player, facts)
        if moves[0].kind == "look":  # if the log does not say at which pile, any will do
            at = put_back(player, facts)
            return [m for m in moves if at is None or m.text == f"look at {facts[at].back}"][
                :1
            ] or moves[:1]
        if moves[0].kind == "stack":
            return [move for move in self._restacked(node, facts) if move in moves][:1]
        ranked = [(self._rank(node, move, player, facts), move) for move in moves]
        return [move for _, move in sorted([r for r in ranked if r[0] >= 0], key=lambda r: r[0])]

    def _rank(self, node: Node, move: Move, player: str, facts: Facts) -> float:
        """How soon the log bears the move out. Negative if making it would be a guess."""
        card = move.item
        if not isinstance(card, Card):
            if move.kind not in ("pass", "show"):
                return (
                    0.5 if move.text in [f"name {f.item}" for f in facts if f.kind == "name"] else 1
                )
            first = next((fact for fact in facts if fact.kind not in OPTIONAL), None)
            if not (first and {player, ""} & {first.player or first.receiver}):
                return 0
            # What a player does after a draw most likely belongs to a later go.
            return next((n + 1.2 for n, fact in enumerate(facts) if fact.source == "deck"), _LAST)
        is_named = not is_unknown(card)
        if move.kind == "keep":
            return _LAST * is_named if not is_named or _is_placed(node, card) else -1
        hidden = _LAST
        for index, fact in enumerate(facts):
            if is_named and fact.item == card.name:
                return index + 1.5
            if _is_hidden(fact, card.back) and fact.player == player:
                hidden = min(hidden, index + 1)
        if move.kind in _UNMOVED:
            return _LAST + 1
        if not is_named:
            return hidden if hidden < _LAST else -1
        cards = [each.item for each in _question(node).moves if isinstance(each.item, Card)]
        unnamed = filter(is_unknown, cards)
        is_forced = all(each.back is not card.back for each in unnamed)
        return hidden if is_forced and hidden < _LAST else -1

    def _dealt(self, node: Node, player: str, facts: Facts) -> list[Move]:
        """A card is named only where the log proves that it was there."""
        moves = _question(node).moves
        cards = [move.item for move in moves if isinstance(move.item, Card)]
        if not cards or is_unknown(cards[0]):
            return moves
        back = cards[0].back
        kind, elsewhere = _question(node).kind, []
        if kind == "drawn":
            proven = [f.item for f in facts if f.source == "deck" and f.back is back][:1]
        else:
            proven = _held(player, back, facts, is_shown=kind == "shown")
            elsewhere = _held(player, back, facts, is_shown=False)
        by_name = {move.item.name: move for move in moves if move.item}
        named, others = (
            [by_name[n] for n in names if n in by_name] for names in (proven, elsewhere)
        )
        return list(dict.fromkeys(named + [move for move in moves if move.item is None] + others))

    def _restacked(self, node: Node, facts: Facts) -> list[Move]:
        fact = next((fact for fact in facts if fact.kind == "rearrange"), None)
        if fact is None:
            return []
        stack = _state(node).players[_question(node).seat].stack(fact.target)[::-1]
        was = dict(fact.item)
        if max(was) >= len(stack):
            return []
        order = [stack[was.get(place, place)] for place in range(len(stack))]
        return [card.moves["stack"] for card in reversed(order)]

    # Ticking our events off against the log.

    def _after(self, node: Node, facts: Facts) -> Facts | None:
        surplus = None
        for event, ours in [(e, fact) for e in node.events for fact in self.facts_of(e)]:
            if (left := ticked(ours, facts)) is not None:
                facts = left
            elif not (self.may_go_unlogged(event, ours) or (self.is_open and _settled(facts))):
                surplus = event
                break
        if len(facts) < len(self.left) or (len(facts) == len(self.left) and not self.surplus):
            self.left, self.surplus = facts, surplus
        return None if surplus else facts

    def facts_of(self, event: Event) -> list[Fact]:
        return as_facts(event, self.ids)

    def may_go_unlogged(self, event: Event, ours: Fact) -> bool:
        """BGA does not list the cards that leave the game together."""
        is_quiet = ours.kind in OPTIONAL and ours.kind != "unsplay"
        return is_quiet or ours.target == "gone"

    def _is_unsplayed(self, node: Node) -> bool:
        """We log no event when a stack gets too short for its splay, so look at the stacks."""
        facts = [fact for fact in self.action.facts if fact.kind in ("splay", "unsplay")]
        last = {(fact.player, fact.item): fact.kind for fact in facts}
        players = _state(node).players
        return all(
            kind == "splay" or players[self.ids.index(player)].splay_of(color) == "none"
            for (player, color), kind in last.items()
        )


def _state(node: Node) -> CardState:
    return cast(CardState, node.state)


def _question(node: Node) -> Question:
    assert node.question
    return node.question


def _settled(facts: Facts) -> bool:
    return all(fact.kind in OPTIONAL for fact in facts)


def _picks(node: Node) -> frozenset[Move]:
    """The answers that may not have had their effect yet."""
    pending = ("give", "keep", "stack", DEAL)
    return frozenset(m for m in node.answers if m.kind in pending or not isinstance(m.item, Card))


def _is_hidden(fact: Fact, back: Back) -> bool:
    return fact.kind == "move" and fact.item is None and fact.back is back


def _is_placed(node: Node, card: Card) -> bool:
    return any(card in player.hand for player in _state(node).players)


def _held(player: str, back: Back, facts: Facts, is_shown: bool) -> list[str]:
    """The cards that the player must hold now, going by the rest of the action."""
    held: list[str] = []
    came: set[str] = set()
    for fact in facts:
        if fact.receiver == player and _is_hidden(fact, back) and fact.player != player:
            break
        if fact.kind == "show hand" and fact.player == player and is_shown:
            return held + [name for name in fact.item if name not in came]
        if fact.kind in ("move", "reveal") and fact.item and fact.item not in came:
            came.add(fact.item)
            if fact.player == player and (
                fact.source == "hand" or fact.kind == "reveal" or not is_shown
            ):
                held.append(fact.item)
    return held
