"""The secrets of Innovation. Each card in doubt is a blank until a rule looks at its face."""

from typing import Final, cast

from innovation_nb.bots.solver.blanks import Peek, blank
from innovation_nb.bots.solver.proof import (
    OPEN,
    OutOfTrials,
    ProofCase,
    Prover,
    Secrets,
    first_case,
)
from innovation_nb.card_game.hidden.knowledge import CardKnowledge
from innovation_nb.card_game.hidden.matching import bits, matched, narrowing, tangles
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.picking import in_order
from innovation_nb.card_game.rules.places import DECK, ZONE
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.dice import SAMPLING, Dice
from innovation_nb.core.events import NOBODY
from innovation_nb.core.knowledge import Knowledge, World
from innovation_nb.core.moves import Move
from innovation_nb.core.state import State

Faces = dict[Card, Card]  # by blank

_WINNING_EPOCH: Final = 8  # from here on, dogmas win games and piles run out
_REACH: Final = 5  # cards of a pile, for each turn, whose order the seat may try to change


class AdverseState(CardState):
    """Here a card that is picked unseen is chance's reply, to be met like any other."""

    def __init__(self, like: CardState, past: int) -> None:
        super().__init__(like.rules, 0, like)
        self.past = past  # moves of the open action that were made before the proof begins
        self.given = 0

    def copy(self) -> CardState:
        return AdverseState(self, self.past)

    def run(self, moves: tuple[Move, ...]) -> None:
        self.given = len(moves)
        super().run(moves)

    def pick_blind(self, owner: int, cards: list[Card]) -> Card:
        if self.given - len(self.answers or []) <= self.past:
            for card in self.blind_picks.get(self.action_count, []):
                if card in cards:
                    return card
        picked: Card = self.ask(NOBODY, [card.moves["deal"] for card in cards], "").item
        return picked


class CardSecrets(Secrets):
    """A case's `faces` are those that its blanks have been given; None if it never had any."""

    def __init__(self) -> None:
        super().__init__()
        self.samples = 3
        self.cards: dict[int, Card] = {}  # those in doubt, each as one bit
        self.masks: dict[Card, int] = {}  # by blank
        self.bits: dict[Card, int] = {}
        self.rivals: dict[Card, list[Card]] = {}  # the blanks with which one competes for faces
        self.looked_at: set[Card] = set()

    def effort(self, state: State, seat: int) -> int:
        game = cast(CardState, state)
        you, rules = game.players[seat], game.rules
        is_late = max([you.top_epoch, *[card.epoch for card in you.hand]]) >= _WINNING_EPOCH
        is_close = game.dominations(seat) + 2 >= rules.dominations_to_win
        return 20_000 if is_late or is_close or rules.house_rules else 1500

    def is_plain(self, case: ProofCase) -> bool:
        return case.faces is None

    def starts(self, knowledge: Knowledge, turns: int) -> list[ProofCase]:
        world, doubts = cast(CardKnowledge, knowledge).world_with_doubts(Dice(0, SAMPLING))
        state = cast(CardState, world[0])
        if state.openings:
            return []
        blanks: Faces = {}
        for number, card in enumerate(doubts):
            self.bits[card.off_zone], self.cards[1 << number] = 1 << number, card.off_zone
        for number, (card, could_be) in enumerate(doubts.items()):
            is_covered = any(card.in_zone in you.stack(card.color) for you in state.players)
            looks = {(each.back, is_covered and each.twin is not None) for each in could_be}
            stand_in = blank(card.back if looks == {(card.back, False)} else None, number)
            blanks[card.in_zone] = blanks[card.off_zone] = stand_in
            self.masks[stand_in] = sum([self.bits[each.off_zone] for each in could_be])
        in_doubt = list(self.masks)
        for tangle in tangles(list(self.masks.values())):
            rivals = [in_doubt[index] for index in tangle]
            self.rivals.update(dict.fromkeys(rivals, rivals))
        start = _replaced(AdverseState(state, len(world[1])), blanks)
        return [first_case((start, _about(world[1], blanks)), turns, {})]

    def run(self, case: ProofCase, prover: Prover) -> list[ProofCase]:
        if case.faces is None:
            prover.run(case)
            return []
        try:
            prover.run(case)
        except OutOfTrials:
            raise
        except Exception, Peek:
            return self._split(case, self._cause_of_error(case, prover))
        # A user's code can also tell a card by its identity, or swallow the error.
        is_judged = prover.goal is not None and case.verdict != OPEN
        if case.answers and (is_judged or case.start.ruleset.house_rules):
            for filling in self._fillings(case.faces):
                if _course(_tried(case, filling, prover)) != _course(case):
                    return self._split(case, self._cause_of_difference(case, filling, prover))
        return []

    def told_apart(self, cases: list[ProofCase], prover: Prover) -> list[list[ProofCase]]:
        if len(cases) == 1:
            return [cases]
        alike: dict[object, list[ProofCase]] = {}
        for case in cases:
            alike.setdefault(_public(case), []).append(case)
        return [group for each in alike.values() for group in self._by_faces(each, prover)]

    def on_looking(self, cases: list[ProofCase], prover: Prover) -> list[list[ProofCase]]:
        if cases[0].faces is not None:
            for cards in _seen(cases[0]):
                for card in in_order([each for each in cards if each in self.looked_at]):
                    parts = [part for case in cases for part in self._split(case, card)]
                    return self.told_apart(prover.settled(parts), prover)
        return []

    def outline(self, case: ProofCase) -> object:
        state = cast(CardState, case.state)
        parts: list[object] = [state.turn, state.actions_left, state.used, state.domains]
        if case.is_paused:
            parts += [frozenset(case.answers), len(case.answers), frozenset(case.moves)]
        for place, cards in state.places().items():
            if place.kind == DECK:
                parts.append((len(cards), tuple(cards[: _REACH * case.turns])))
            else:
                parts.append(tuple(cards) if place.kind == ZONE else frozenset(cards))
        for you in state.players:
            parts.append((tuple(you.splays), tuple(you.dominations), you.scored, you.archived))
        return tuple(parts)

    def example(self, case: ProofCase) -> World:
        actions = case.actions()
        faces: Faces = {} if case.faces is None else case.faces | self._fillings(case.faces)[0]
        start = cast(CardState, (actions or [case])[0].start)
        state = _replaced(CardState(start.rules, start.seed, start), faces)
        moves: list[Move] = []
        for action in actions:
            for move in _about(action.answers, faces):
                if move.kind == "deal":
                    number = action.start.action_count + 1
                    picks = [*state.blind_picks.get(number, []), move.item]
                    state.blind_picks = {**state.blind_picks, number: picks}
                else:
                    moves.append(move)
        return state, tuple(moves)

    def is_hidden(self, move: Move) -> bool:
        return isinstance(move.item, Card) and move.item.off_zone in self.bits

    def _by_faces(self, cases: list[ProofCase], prover: Prover) -> list[list[ProofCase]]:
        """Two cases differ to the seat only once every blank in which they differ is turned up."""
        views = [_seen(case) for case in cases]
        common = [frozenset.intersection(*cards) for cards in zip(*views, strict=True)]
        groups: dict[object, list[ProofCase]] = {}
        parts: list[ProofCase] = []
        for case, view in zip(cases, views, strict=True):
            own = [card for place, cards in enumerate(view) for card in cards - common[place]]
            if blanks := in_order([card for card in own if card in self.masks]):
                parts += self._split(case, blanks[0])
            else:
                groups.setdefault((view, frozenset(case.moves)), []).append(case)
        if not parts:
            return list(groups.values())
        kept = [case for group in groups.values() for case in group]
        return self._by_faces(kept + prover.settled(parts), prover)

    def _split(self, case: ProofCase, card: Card) -> list[ProofCase]:
        """A case for each face that the blank can still have."""
        self.looked_at.add(card)
        rivals = [each for each in self.rivals[card] if each not in case.faces]
        masks = self._open_masks(rivals, case.faces)
        possible = narrowing(masks)[masks[rivals.index(card)]]
        return [_with(case, {card: self.cards[bit]}) for bit in bits(possible)]

    def _open_masks(self, blanks: list[Card], faces: Faces) -> list[int]:
        free = ~sum([self.bits[card] for card in faces.values()])
        return [self.masks[each] & free for each in blanks]

    def _fillings(self, faces: Faces) -> list[Faces]:
        """Faces for all the open blanks. Those of which the same is known swap them in turn."""
        blanks = [each for each in self.masks if each not in faces]
        masks = self._open_masks(blanks, faces)
        alike: dict[int, list[tuple[Card, Card]]] = {}
        for index, bit in enumerate(matched(masks)):
            alike.setdefault(masks[index], []).append((blanks[index], self.cards[bit]))
        return [
            {
                pairs[place][0]: pairs[(place + shift) % len(pairs)][1]
                for pairs in alike.values()
                for place in range(len(pairs))
            }
            for shift in range(max([1] + [len(pairs) for pairs in alike.values()]))
        ]

    def _cause_of_error(self, case: ProofCase, prover: Prover) -> Card:
        """Compiled code does not say which card lacked its face, so try them one by one.

        An error that has nothing to do with the blanks is raised again.
        """
        filling, suspects = self._fillings(case.faces)[0], self._suspects(case)
        prover.run(_with(case, filling))
        for suspect in suspects:
            others = filling.copy()
            del others[suspect]
            if _tried(case, others, prover) is None:
                return suspect
        return suspects[0]

    def _cause_of_difference(self, case: ProofCase, filling: Faces, prover: Prover) -> Card:
        suspects = self._suspects(case)
        for suspect in suspects:
            if _course(_tried(case, {suspect: filling[suspect]}, prover)) != _course(case):
                return suspect
        return suspects[0]

    def _suspects(self, case: ProofCase) -> list[Card]:
        """The open blanks, the likeliest to have been looked at first."""
        state, start = cast(CardState, case.state), cast(CardState, case.start)
        drawn: list[Card] = []
        for index, pile in enumerate(start.piles):
            drawn += [card for card in pile if card not in state.piles[index]]
        held = [card for you in state.players for card in you.hand]
        stacked = [card for you in state.players for stack in you.stacks for card in stack]
        named = [move.item for move in case.answers[::-1]]
        cards = dict.fromkeys([*named, *drawn[::-1], *held, *stacked, *self.masks])
        return [card for card in cards if card in self.masks and card not in case.faces]


def _with(case: ProofCase, faces: Faces) -> ProofCase:
    start = _replaced(cast(CardState, case.start).copy(), faces)
    return case.redone(start, _about(case.answers, faces), case.faces | faces)


def _tried(case: ProofCase, faces: Faces, prover: Prover) -> ProofCase | None:
    """The case, run with these faces; None if that looks at another blank."""
    twin = _with(case, faces)
    try:
        prover.run(twin)
    except OutOfTrials:
        raise
    except Exception, Peek:
        return None
    return twin


def _course(case: ProofCase | None) -> object:
    if case is None:
        return None
    return case.verdict, case.asked, len(case.moves), _public(case)


def _public(case: ProofCase) -> object:
    """Some of what every seat can see."""
    state = cast(CardState, case.state)
    players = [
        (
            (you.points, you.icons, len(you.dominations), tuple(you.splays)),
            (tuple(you.active_cards()), tuple(you.display), _backs(you.hand)),
            (_backs(you.influence), _backs(you.forecast), tuple([len(s) for s in you.stacks])),
        )
        for you in state.players
    ]
    turn = state.turn, state.actions_left, case.turns, case.is_paused
    return turn, tuple([len(pile) for pile in state.piles]), tuple(players)


def _backs(cards: list[Card]) -> object:
    return tuple(sorted([card.back.index for card in cards]))


def _seen(case: ProofCase) -> tuple[frozenset[Card], ...]:
    """The cards that only the seat being asked can see, by place."""
    you = cast(CardState, case.state).players[case.asked]
    offered = [move.item for move in case.moves if isinstance(move.item, Card)]
    return tuple([frozenset(cards) for cards in [you.hand, you.influence, you.forecast, offered]])


def _about(moves: tuple[Move, ...], faces: Faces) -> tuple[Move, ...]:
    """The same moves, about the cards that replace their own."""
    return tuple(
        [faces[move.item].moves[move.kind] if move.item in faces else move for move in moves]
    )


def _swapped(cards: list[Card], faces: Faces) -> list[Card]:
    return [faces.get(card, card) for card in cards]


def _replaced(state: CardState, faces: Faces) -> CardState:
    """Changes the state, which must be a fresh copy. What a stack shows is public, and stays."""
    state.piles = [_swapped(pile, faces) for pile in state.piles]
    state.aside, state.discarded = _swapped(state.aside, faces), _swapped(state.discarded, faces)
    state.available = _swapped(state.available, faces)
    state.blind_picks = {n: _swapped(cards, faces) for n, cards in state.blind_picks.items()}
    for you in state.players:
        you.hand, you.influence = _swapped(you.hand, faces), _swapped(you.influence, faces)
        you.forecast = _swapped(you.forecast, faces)
        you.dominations = [faces.get(d, d) if isinstance(d, Card) else d for d in you.dominations]
        you.stacks = [
            [card if card.twin is None else card.in_zone for card in _swapped(stack, faces)]
            for stack in you.stacks
        ]
    return state
