"""A position of Innovation as the net reads it: one player against one rival.

A feature is a kind, a card's face and up to six small numbers, packed into one integer.
`card_parts` says what each kind is made of. "Whose" is 0 for the player and 1 for the rival.
"""

from itertools import count
from typing import Final, NamedTuple

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.editions import EDITIONS, EXPANSIONS
from innovation_nb.card_game.rules.icons import ICON_MASK, ICON_SHIFT
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.rules.picking import top_epoch
from innovation_nb.card_game.rules.places import SETS
from innovation_nb.card_game.rules.state import CardState

TABLE: Final = 0
ICON: Final = 1
STRENGTH: Final = 2
SETTING: Final = 3
STACK: Final = 4
HELD: Final = 5
BACK: Final = 6
HAND: Final = 7
INFLUENCE: Final = 8
RACE: Final = 9
DUEL: Final = 10
DRAWING: Final = 11
ENDING: Final = 12
DOMAINS: Final = 13
EXPANDED: Final = 14


class Face(NamedTuple):
    """What the net knows of a card. A house rule's card has no name that it could have learned."""

    name: str
    edition: str
    epoch: int
    color: str
    icon: str
    demands: bool
    kind: str  # empty for a card of the base set


FACES: Final[dict[int, Face]] = {}
_NUMBERS: Final[dict[Face, int]] = {}
_next_number: Final = count(1)


def _key(kind: int, face: int, a: int, b: int, c: int, d: int, e: int = 0, f: int = 0) -> int:
    """Its digits have prime bases, which spreads the keys evenly over a dictionary's slots."""
    high = ((face * 17 + kind) * 3 + f) * 23 + e
    return high * 20_151_121 + ((d * 67 + c) * 67 + b) * 67 + a  # 67 to the fourth


def unpacked(feature: int) -> tuple[int, Face | None, list[int]]:
    digits = []
    for base in (67, 67, 67, 67, 23, 3, 17):
        digits.append(feature % base)
        feature //= base
    return digits[6], FACES.get(feature), digits[:6]


def _compared(one: int, other: int) -> int:
    return 2 if one > other else 1 if one == other else 0


def _within(number: int, low: int, high: int) -> int:
    """The number, counted from `low` and cut off at both ends."""
    return max(low, min(number, high)) - low


class Reader:
    """Lists the features of one game's positions."""

    def __init__(self, rules: CardRuleset) -> None:
        self.rules = rules
        self.faces: dict[Card, int] = {}  # twice the face's number, plus 1 if it makes a demand
        self.edition = list(EDITIONS).index(rules.edition)
        self.sets = sum([1 << EXPANSIONS.index(each) for each in rules.expansions])
        self.shifts = [ICON_SHIFT[icon] for icon in rules.box.icons]

    def features(self, game: CardState, you: Player, rival: Player, sees_hand: bool) -> list[int]:
        mover = 0 if game.to_move == you.seat else 1 if game.to_move == rival.seat else 2
        players = 1 if self.rules.teams else len(game.players)
        actions, switched = min(game.actions_left, 2), int(self.rules.influence_only)
        found = [_key(TABLE, 0, mover, actions, players, self.edition, self.sets, switched)]
        for index, shift in enumerate(self.shifts):
            ours, theirs = you.icons >> shift & ICON_MASK, rival.icons >> shift & ICON_MASK
            found.append(_key(ICON, 0, index, min(ours, 24), min(theirs, 24), 0))
        self._add_zone(found, game, you, rival, 0)
        self._add_zone(found, game, rival, you, 1)
        self._add_hand(found, you, rival, 0, sees_hand)
        self._add_hand(found, rival, you, 1, False)
        ours = self._add_race(found, game, you, 0)
        theirs = self._add_race(found, game, rival, 1)
        found.append(_key(DUEL, 0, ours >> 2, ours & 3, theirs >> 2, theirs & 3, mover))
        highest = max(you.top_epoch, rival.top_epoch, 1)
        left = 0
        for epoch in range(highest, self.rules.last_epoch + 1):
            left += len(game.piles[epoch])
        ahead = _within(_coarse(you.points - rival.points), -8, 8)
        found.append(
            _key(ENDING, 0, left if left < 12 else min(8 + left // 3, 24), ahead, mover, 0)
        )
        return found

    def _face(self, card: Card) -> int:
        number = self.faces.get(card, 0)
        if not number:
            edition = self.rules.edition
            demands = any(dogma.is_supremacy for dogma in card.dogmas[edition])
            name = "" if card in self.rules.house_rules else card.name
            kind = "" if card.set == "base" else card.set + " with echo" * (card.echo is not None)
            face = Face(name, edition, card.epoch, card.color, card.featured_icon, demands, kind)
            number = _NUMBERS.setdefault(face, next(_next_number) << 1 | int(demands))
            FACES[number] = face
            self.faces[card] = number
        return number

    def _add_zone(
        self, found: list[int], game: CardState, owner: Player, other: Player, whose: int
    ) -> None:
        moves = int(game.to_move == owner.seat)
        held, scored = min(len(owner.hand), 3), min(len(owner.influence), 2)
        others_held, others_scored = min(len(other.hand), 2), min(len(other.influence), 2)
        splayed = late = 0
        for index, stack in enumerate(owner.stacks):
            if not stack:
                continue
            card, splay = stack[0], owner.splays[index]
            face, shift = self._face(card), card.featured_shift
            lead = _compared(owner.icons >> shift & ICON_MASK, other.icons >> shift & ICON_MASK)
            if lead == 2 and face & 1:
                key = _key(STRENGTH, face, whose, lead, moves, held, others_held, others_scored)
            else:
                key = _key(STRENGTH, face, whose, lead, moves, held)
            found.append(key)
            behind = _within(owner.top_epoch - card.epoch, 0, 3)
            skipped = min(max(_drawn(game, card.epoch) - card.epoch, 0), 3)
            can_splay = int(len(stack) > 1 and not splay)
            found.append(_key(SETTING, face, whose, behind, skipped, scored, can_splay))
            if len(stack) > 1:
                found.append(_key(STACK, 0, whose, index, splay, min(len(stack), 10)))
            splayed += int(splay > 1)
            late += int(card.epoch >= 8)
        plentiful = 0
        for shift in self.shifts:
            plentiful += min(owner.icons >> shift & ICON_MASK, 3)
        found.append(
            _key(DOMAINS, 0, whose, game.domains & 31, max(plentiful - 12, 0), splayed, late)
        )
        epoch = _drawn(game, owner.top_epoch)
        pile = min(len(game.piles[epoch]), 4) if epoch <= self.rules.last_epoch else 0
        found.append(_key(DRAWING, 0, whose, owner.top_epoch, epoch, pile, owner.color_count))

    def _add_hand(
        self, found: list[int], owner: Player, other: Player, whose: int, is_seen: bool
    ) -> None:
        highest = 0
        for card in owner.hand:
            highest = max(highest, card.epoch)
            rise = _within(card.epoch - owner.top_epoch, -3, 2)
            if not is_seen:
                of_set = SETS.index(card.set) if self.sets else 0
                found.append(_key(BACK, 0, whose, card.epoch, rise, of_set))
                continue
            stack, shift = owner.stacks[card.color_index], card.featured_shift
            icons = (owner.icons >> shift & ICON_MASK) + (card.packed >> shift & ICON_MASK)
            covers = 0
            if stack:
                icons -= stack[0].packed >> shift & ICON_MASK
                covers = 1 + _within(card.epoch - stack[0].epoch, -1, 2)
            lead = _compared(icons, other.icons >> shift & ICON_MASK)
            splayed = int(owner.splays[card.color_index] > 0)
            found.append(_key(HELD, self._face(card), rise, covers, lead, splayed))
        rise = _within(highest - owner.top_epoch, 0, 3)
        if self.sets:
            found.append(_expanded(owner, whose))
        found.append(_key(HAND, 0, whose, min(len(owner.hand), 12), rise, owner.top_epoch))

    def _add_race(self, found: list[int], game: CardState, owner: Player, whose: int) -> int:
        """Returns four times the Dominations still needed, plus those that it can claim now."""
        lowest, highest, points = 0, 0, owner.points
        for card in owner.influence:
            highest = max(highest, card.epoch)
            lowest = min(lowest or card.epoch, card.epoch)
        scored = min(len(owner.influence), 12)
        found.append(_key(INFLUENCE, 0, whose, min(points, 63), scored, lowest, highest))
        needed = _within(self.rules.dominations_to_win - game.dominations(owner.seat), 0, 9)
        reach = 63 if self.rules.influence_only else owner.top_epoch
        claimable = blocked = missing = too_early = 0
        for epoch in range(1, 12):
            if game.epoch_cards >> epoch & 1:
                if 5 * epoch > points:
                    missing, too_early = min(5 * epoch - points, 20), _within(epoch - reach, 0, 2)
                    break
                if epoch <= reach:
                    claimable += 1
                else:
                    blocked += 1
        claimable, blocked = min(claimable, 3), min(blocked, 3)
        found.append(_key(RACE, 0, whose, needed, claimable, blocked, missing, too_early))
        return needed << 2 | claimable


def _expanded(owner: Player, whose: int) -> int:
    waiting = min(len(owner.forecast), 4)
    rise = _within(top_epoch(owner.forecast) - owner.top_epoch, -1, 3)
    shown = 1 + _within(owner.display[0].epoch - owner.top_epoch, -2, 2) if owner.display else 0
    return _key(EXPANDED, 0, whose, waiting, rise, shown, min(owner.bonus, 20))


def _drawn(game: CardState, epoch: int) -> int:
    """The epoch of the card that a draw from this one would give."""
    epoch = max(epoch, 1)
    while epoch <= game.rules.last_epoch and not game.piles[epoch]:
        epoch += 1
    return epoch


def _coarse(lead: int) -> int:
    """A lead in Influence, in steps that widen as it grows."""
    size = abs(lead)
    steps = (size + 2) // 3 if size <= 9 else 3 + (size - 4) // 6 if size <= 27 else 4 + size // 9
    return steps if lead > 0 else -steps
