"""The secrets of Innovation. Each card in doubt is a blank until a rule looks at its face."""

from collections.abc import Callable
from typing import Final, cast

from innovation_nb.bots.solver.blanks import Peek, blank
from innovation_nb.bots.solver.outlines import Outlines
from innovation_nb.bots.solver.proof import (
    OPEN,
    OutOfTrials,
    ProofCase,
    Prover,
    Secrets,
    first_case,
)
from innovation_nb.bots.solver.sights import Look, at_a_glance, from_memory, public
from innovation_nb.card_game.hidden.knowledge import CardKnowledge
from innovation_nb.card_game.hidden.matching import Contradiction, bits, matched, narrowing, tangles
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.picking import in_order
from innovation_nb.card_game.rules.places import Place
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.what_if.swapping import replaced
from innovation_nb.core.dice import SAMPLING, Dice
from innovation_nb.core.events import NOBODY
from innovation_nb.core.knowledge import Knowledge, World
from innovation_nb.core.moves import Move

Faces = dict[Card, Card]  # by blank

# A stack that the seat cannot count gets a gap: a run of blanks, each of which may be no card.
_NO_CARD: Final = blank(None, 999)
_MANY: Final = 20
_FEW: Final = 3  # from so many on, no printed rule asks for an exact number
_TRIALS_A_MEMORY: Final = 4  # what it costs to recall a case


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
        self.gaps: dict[Place, list[Card]] = {}
        self.pool: list[Card] = []  # blanks for the cards that are in a gap or out of play
        self.outlines = Outlines()

    def is_plain(self, case: ProofCase) -> bool:
        return case.faces is None

    def starts(self, knowledge: Knowledge, turns: int) -> list[ProofCase]:
        known = cast(CardKnowledge, knowledge)
        try:
            world, doubts = known.world_with_doubts(Dice(0, SAMPLING), as_typed=False)
        except Contradiction:  # the action so far has shown that an uncounted stack hides cards
            return []
        state = cast(CardState, world[0])
        if state.openings:
            return []
        if known.uncounted_stacks:
            unlisted = [names[0] for names in known.candidates()["unlisted"] if len(names) == 1]
            for name in unlisted:
                doubts[state.rules.cards[name]] = frozenset([state.rules.cards[name]])
        blanks: Faces = {}
        for number, card in enumerate(doubts):
            self.bits[card.off_zone], self.cards[1 << number] = 1 << number, card.off_zone
        for number, (card, could_be) in enumerate(doubts.items()):
            is_covered = any(card.in_zone in you.stack(card.color) for you in state.players)
            looks = {(each.back, is_covered and each.twin is not None) for each in could_be}
            stand_in = blank(card.back if looks == {(card.back, False)} else None, number)
            blanks[card.off_zone] = stand_in
            self.masks[stand_in] = sum([self.bits[each.off_zone] for each in could_be])
        in_doubt = list(self.masks)
        for tangle in tangles(list(self.masks.values())):
            rivals = [in_doubt[index] for index in tangle]
            self.rivals.update(dict.fromkeys(rivals, rivals))
        start = replaced(AdverseState(state, len(world[1])), blanks)
        if known.uncounted_stacks:
            self._add_gaps(start, known.uncounted_stacks)
        return [first_case((start, _about(world[1], blanks)), turns, {})]

    def _add_gaps(self, start: CardState, under: dict[Place, Card]) -> None:
        placed = {card for cards in start.places().values() for card in cards}
        self.pool = [each for each in self.masks if each not in placed]
        for place, cover in under.items():
            first = 1000 + _MANY * len(self.gaps)
            self.gaps[place] = gap = [blank(None, first + depth) for depth in range(_MANY)]
            stacks = start.players[place.seat].stacks
            stack = stacks[cover.color_index]
            above = stack.index(cover) + 1 if cover in stack else 1
            stacks[cover.color_index] = stack[:above] + gap + stack[above:]

    def run(self, case: ProofCase, prover: Prover) -> list[ProofCase]:
        if case.faces is None:
            prover.run(case)
        elif parts := self._run_with_blanks(case, prover):
            return parts
        if self.outlines.note(case, prover.seat):
            self.revision += 1
        return []

    def _run_with_blanks(self, case: ProofCase, prover: Prover) -> list[ProofCase]:
        try:
            prover.run(case)
        except OutOfTrials:
            raise
        except Exception, Peek:
            filling = self._filling(case.faces)
            if (gap := self._gap_looked_into(case, filling, prover)) is not None:
                return self._split_gap(case, gap)
            return self._split(case, self._cause_of_error(case, filling, prover))
        is_judged = prover.goal is not None and case.verdict != OPEN
        is_users = is_judged or bool(case.start.ruleset.house_rules)
        if case.answers and (gap := self._gap_counted(case, is_users, prover)) is not None:
            return self._split_gap(case, gap)
        # A user's code can also tell a card by its identity, or swallow the error.
        if case.answers and is_users:
            for filling in self._fillings(case.faces):
                if _course(_tried(_with(case, filling), prover)) != _course(case):
                    return self._split(case, self._cause_of_difference(case, filling, prover))
        return []

    def told_apart(self, cases: list[ProofCase], prover: Prover) -> list[list[ProofCase]]:
        return [cases] if len(cases) == 1 else self._grouped(cases, at_a_glance, prover)

    def on_looking(self, cases: list[ProofCase], prover: Prover) -> list[list[ProofCase]]:
        first = cases[0]
        if first.faces is None or (len(cases) == 1 and self.looked_at <= first.faces.keys()):
            return []

        def recalled(case: ProofCase) -> Look:
            prover.spent += _TRIALS_A_MEMORY
            return self._memory(case)

        if len(cases) > 1 and (groups := self._grouped(cases, recalled, prover)) != [cases]:
            return groups
        for cards in recalled(first)[1]:
            for card in cards & self.looked_at:
                parts = [part for case in cases for part in self._split(case, card)]
                return self._grouped(prover.settled(parts), recalled, prover)
        return []

    def outline(self, case: ProofCase, prover: Prover) -> object:
        is_exact = prover.goal is not None or bool(case.start.ruleset.house_rules)
        return self.outlines.outline(case, is_exact)

    def is_idle(self, case: ProofCase, prover: Prover) -> bool:
        return prover.goal is None and self.outlines.is_order_settled(case)

    def example(self, case: ProofCase) -> World:
        actions = case.actions()
        faces: Faces = (
            {} if case.faces is None else self._completed(case, self._filling(case.faces))
        )
        start = cast(CardState, (actions or [case])[0].start)
        state = _dealt(CardState(start.rules, start.seed, start), faces)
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

    def _memory(self, case: ProofCase) -> Look:
        """Only whole cards can be logged, so the line is replayed with faces for its blanks."""
        filling = self._filling(case.faces)
        actions = [_with(each, self._completed(case, filling)) for each in case.actions()]
        cards = {card.name: card for card in self.bits}
        cards.update({face.name: stand_in for stand_in, face in filling.items()})
        return from_memory([(each.start, each.answers) for each in actions], case.asked, cards)

    def _grouped(
        self, cases: list[ProofCase], look: Callable[[ProofCase], Look], prover: Prover
    ) -> list[list[ProofCase]]:
        """Two cases differ to the seat only once every blank in which they differ is turned up."""
        looks: dict[ProofCase, Look] = {}
        while True:
            alike: dict[object, list[ProofCase]] = {}
            for case in cases:
                if case not in looks:
                    looks[case] = look(case)
                alike.setdefault(looks[case][0], []).append(case)
            groups: dict[object, list[ProofCase]] = {}
            parts: list[ProofCase] = []
            for each in alike.values():
                views = [looks[case][1] for case in each]
                common = [frozenset.intersection(*cards) for cards in zip(*views, strict=True)]
                for case, view in zip(each, views, strict=True):
                    own = [card for at, cards in enumerate(view) for card in cards - common[at]]
                    if blanks := in_order([card for card in own if card in self.masks]):
                        parts += self._split(case, blanks[0])
                    else:
                        groups.setdefault((looks[case], frozenset(case.moves)), []).append(case)
            if not parts:
                return list(groups.values())
            cases = [case for group in groups.values() for case in group] + prover.settled(parts)

    def _split(self, case: ProofCase, card: Card) -> list[ProofCase]:
        """A case for each face that the blank can still have."""
        self.looked_at.add(card)
        return [_with(case, {card: face}) for face in self._possible(case, card)]

    def _possible(self, case: ProofCase, card: Card) -> list[Card]:
        rivals = [each for each in self.rivals.get(card, [card]) if each not in case.faces]
        masks = self._open_masks(rivals, case.faces)
        return [self.cards[bit] for bit in bits(narrowing(masks)[masks[rivals.index(card)]])]

    def _open_gaps(self, case: ProofCase) -> list[Place]:
        return [place for place, gap in self.gaps.items() if gap[-1] not in case.faces]

    def _shortened(self, case: ProofCase, places: list[Place], size: int = 0) -> Faces:
        """The faces that leave so many open blanks in each of these gaps."""
        runs = [[each for each in self.gaps[place] if each not in case.faces] for place in places]
        return {each: _NO_CARD for run in runs for each in run[size:]}

    def _completed(self, case: ProofCase, filling: Faces) -> Faces:
        faces: Faces = case.faces | filling | self._shortened(case, list(self.gaps))
        return faces

    def _gap_looked_into(self, case: ProofCase, filling: Faces, prover: Prover) -> Place | None:
        places = self._open_gaps(case)
        if not places or _tried(_with(case, filling), prover) is not None:
            return None
        for place in places[:-1]:
            others = self._shortened(case, [each for each in places if each is not place])
            if _tried(_with(case, filling | others), prover) is None:
                return place
        return places[-1]

    def _gap_counted(self, case: ProofCase, is_users: bool, prover: Prover) -> Place | None:
        """A rule can read a stack's size without a look at any card, so try other sizes."""
        places = self._open_gaps(case)
        trials = [([place], 0) for place in places]
        if places:
            trials += [(places, size) for size in range(_MANY if is_users else _FEW)]
        for some, size in trials:
            twin = _with(case, self._shortened(case, some, size))
            if _course(_tried(twin, prover)) != _course(case):
                return some[0]
        return None

    def _split_gap(self, case: ProofCase, place: Place) -> list[ProofCase]:
        """The gap ends here, or its next card is one of those that are not accounted for."""
        top = next(each for each in self.gaps[place] if each not in case.faces)
        parts = [_with(case, self._shortened(case, [place]))]
        for card in {
            self.masks[each]: each for each in self.pool if each not in case.faces
        }.values():
            faces = [face for face in self._possible(case, card) if face.color == place.color]
            parts += [_with(case, {card: face, top: face}) for face in faces]
        return parts

    def _open_masks(self, blanks: list[Card], faces: Faces) -> list[int]:
        free = ~sum({self.bits.get(card, 0) for card in faces.values()})
        return [self.masks[each] & free for each in blanks]

    def _filling(self, faces: Faces) -> Faces:
        """Faces for all the open blanks."""
        blanks = [each for each in self.masks if each not in faces]
        chosen = matched(self._open_masks(blanks, faces))
        return {each: self.cards[chosen[index]] for index, each in enumerate(blanks)}

    def _fillings(self, faces: Faces) -> list[Faces]:
        """Several, in which the blanks of which the same is known swap their faces in turn."""
        filling = self._filling(faces)
        masks = self._open_masks(list(filling), faces)
        alike: dict[int, list[tuple[Card, Card]]] = {}
        for index, pair in enumerate(filling.items()):
            alike.setdefault(masks[index], []).append(pair)
        return [
            {
                pairs[place][0]: pairs[(place + shift) % len(pairs)][1]
                for pairs in alike.values()
                for place in range(len(pairs))
            }
            for shift in range(max([1] + [len(pairs) for pairs in alike.values()]))
        ]

    def _cause_of_error(self, case: ProofCase, filling: Faces, prover: Prover) -> Card:
        """Compiled code does not say which card lacked its face, so try them one by one.

        An error that has nothing to do with the blanks is raised again.
        """
        suspects = self._suspects(case)
        prover.run(_with(case, filling))
        for suspect in suspects:
            others = filling.copy()
            del others[suspect]
            if _tried(_with(case, others), prover) is None:
                return suspect
        return suspects[0]

    def _cause_of_difference(self, case: ProofCase, filling: Faces, prover: Prover) -> Card:
        suspects = self._suspects(case)
        for suspect in suspects:
            twin = _with(case, {suspect: filling[suspect]})
            if _course(_tried(twin, prover)) != _course(case):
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
    start = _dealt(cast(CardState, case.start), faces)
    return case.redone(start, _about(case.answers, faces), case.faces | faces)


def _dealt(state: CardState, faces: Faces) -> CardState:
    state = replaced(state, faces)
    if _NO_CARD in faces.values():
        for you in state.players:
            you.stacks = [[card for card in cards if card is not _NO_CARD] for cards in you.stacks]
    return state


def _tried(twin: ProofCase, prover: Prover) -> ProofCase | None:
    """The case, run; None if that looks at a blank."""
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
    return case.verdict, case.asked, len(case.moves), public(case)


def _about(moves: tuple[Move, ...], faces: Faces) -> tuple[Move, ...]:
    """The same moves, about the cards that replace their own."""
    return tuple(
        [faces[move.item].moves[move.kind] if move.item in faces else move for move in moves]
    )
