"""What Echoes adds to the rules: its draws, echoes, promotion and five Domains."""

from typing import Final

from innovation_nb.card_game.rules.activation import activate
from innovation_nb.card_game.rules.card import Card, Dogma
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.domains import THREE_OF_EACH, TWELVE_OF_EACH, Domain
from innovation_nb.card_game.rules.holdings import Holdings
from innovation_nb.card_game.rules.icons import ICON_MASK, MARK_SHIFT, ONE_OF_EACH, reaching
from innovation_nb.card_game.rules.moves import PASS
from innovation_nb.card_game.rules.places import back_of
from innovation_nb.card_game.rules.sets import Hooks
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.words.rulebook import BONUS, SECOND_CARD
from innovation_nb.core.rules import Rule

ECHOES_DRAW: Final = Rule(
    "Echoes draw",
    "Whenever you draw while holding at least one card and no Echoes card, take the Echoes card of "
    "that epoch, if its pile has one. Each player is dealt one base card and one Echoes card.",
)
ECHO: Final = Rule(
    "Echo",
    "Before a card's dogmas, every echo that shows in the activator's stack of its color happens, "
    "from the bottom up. Each is shared like a cooperative dogma.",
)
FORESHADOW: Final = Rule(
    "Foreshadow", "Put the card face down in your forecast. It is no part of your hand."
)
PROMOTION: Final = Rule(
    "Promotion",
    "After your Play action, you may play a forecast card of the played card's epoch or lower, and "
    "then you may activate it. Neither uses an action.",
)
RULES: Final = [ECHOES_DRAW, ECHO, FORESHADOW, PROMOTION, BONUS, SECOND_CARD]

WEALTH: Final = Domain("Wealth", 10, "Show 8 or more bonuses.", "Palampore", "echoes")
DESTINY: Final = Domain("Destiny", 11, "Have 7 or more forecast cards.", "Barometer", "echoes")
HERITAGE: Final = Domain("Heritage", 12, "Show 8 or more pictures in one stack.", "Loom", "echoes")
HISTORY: Final = Domain(
    "History", 13, "Show 4 or more echoes in one stack.", "Photography", "echoes"
)
SUPREMACY: Final = Domain(
    "Supremacy", 14, "Show 3 or more of one icon in each of four stacks.", "Novel", "echoes"
)
DOMAINS: Final = [WEALTH, DESTINY, HERITAGE, HISTORY, SUPREMACY]

_FIRST_PILE: Final = back_of("echoes", 1).index
_BONUSES: Final = MARK_SHIFT["bonus"]
_ECHOES: Final = MARK_SHIFT["echo"]
_PICTURES: Final = MARK_SHIFT["picture"]
_FOUR_OF_ANY: Final = ONE_OF_EACH << 2
# A packed count reaches a power of two if it has one of the bits from there up.
_EIGHT_BONUSES: Final = (ICON_MASK & -8) << _BONUSES
_EIGHT_PICTURES: Final = (ICON_MASK & -8) << _PICTURES
_FOUR_ECHOES: Final = (ICON_MASK & -4) << _ECHOES


class EchoHooks(Hooks):
    def rank(self) -> int:
        return 2  # a promotion comes last in a Play action

    def deal(self, game: CardState) -> None:
        for player in game.players:
            game.piles[1].append(player.hand.pop())
            player.hand.append(game.piles[_FIRST_PILE].pop())

    def ordinary_draw(self, player: Player, epoch: int) -> int:
        for card in player.hand:
            if card.set == "echoes":
                return 0
        index = _FIRST_PILE + epoch - 1
        return index if player.hand and player.game.piles[index] else 0

    def dogmas(self, activator: Player, card: Card, own: tuple[Dogma, ...]) -> tuple[Dogma, ...]:
        index = card.color_index
        if not activator.stack_marks[index] >> _ECHOES & ICON_MASK:
            return own
        stack, splay = activator.stacks[index], activator.splays[index]
        dogmas = list(own)
        for each in stack if splay else stack[:1]:
            marks = each.marks if each is stack[0] else each.marks_when_covered[splay]
            if marks >> _ECHOES & ICON_MASK and each.echo is not None:
                dogmas.insert(0, each.echo)
        return tuple(dogmas)

    def after_play_action(self, player: Player, card: Card, covered: Card | None) -> None:
        game = player.game
        if not player.forecast:
            return
        if not (ripe := [each for each in player.forecast if each.epoch <= card.epoch]):
            return
        game.enter("promote", player.seat, None, PROMOTION)
        if promoted := player.may_choose(ripe, "promote"):
            player.play(promoted)
            moves = [promoted.activate_move, PASS] if promoted.featured_icon else [PASS]
            prompt = f"Activate {promoted.name} now, or pass."
            if game.ask(player.seat, moves, prompt, False, "card") is not PASS:
                activate(player, promoted)

    def conditions_met(self, player: Holdings) -> int:
        met, marks = DESTINY.bit if len(player.forecast) >= 7 else 0, player.marks
        if marks & _EIGHT_BONUSES:
            met |= WEALTH.bit
        if marks & _EIGHT_PICTURES or marks & _FOUR_ECHOES:
            shown = 0
            for each in player.stack_marks:
                shown |= each
            if shown & _EIGHT_PICTURES:
                met |= HERITAGE.bit
            if shown & _FOUR_ECHOES:
                met |= HISTORY.bit
        if reaching(player.icons, TWELVE_OF_EACH) and player.game.domains & SUPREMACY.bit:
            stacks = 0  # by icon, how many show three or more
            for icons in player.stack_icons:
                stacks += reaching(icons, THREE_OF_EACH)
            if stacks & _FOUR_OF_ANY:
                met |= SUPREMACY.bit
        return met


HOOKS: Final = EchoHooks()
