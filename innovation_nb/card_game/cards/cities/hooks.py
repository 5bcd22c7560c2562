"""What Cities adds to the rules: City draws, their icons, Endorse, flags and five Domains."""

from typing import Final

from innovation_nb.card_game.rules.activation import activate
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.domains import Domain
from innovation_nb.card_game.rules.holdings import Holdings
from innovation_nb.card_game.rules.icons import COLORS, ICON_MASK, MARK_SHIFT
from innovation_nb.card_game.rules.picking import lacking
from innovation_nb.card_game.rules.sets import NO_MOVES, NOT_MINE, Hooks
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.words.rulebook import BONUS
from innovation_nb.core.moves import Move
from innovation_nb.core.rules import Rule

CITY_DRAW: Final = Rule(
    "City draw",
    "If you hold no City, draw one whenever your Play action starts a new stack, or you splay a "
    "stack in a new direction. It is of the epoch of your highest Active card. If that pile of "
    "Cities is empty, the draw is an ordinary one.",
)
CITY_ICONS: Final = Rule(
    "City icons",
    "When your Play action plays a City, a plus draws from the next epoch, and an arrow splays "
    "the City's stack that way. The top middle slot acts first.",
)
SEARCH: Final = Rule(
    "Search",
    "When your Play action plays a City with an icon in its top middle slot, reveal as many cards "
    "from the base pile of its epoch as that epoch. Keep those with the icon; recycle the rest.",
)
ENDORSE: Final = Rule(
    "Endorse action",
    "Once a turn, activate a card with double effect. One of your Active Cities must bear its "
    "featured icon, and you first archive a hand card of that City's epoch or lower. You and each "
    "target then have two goes at each dogma and echo; sharers have one.",
)
FLAGS: Final = Rule(
    "Flags and fountains",
    "A fountain counts as a Domination while it shows. So does a flag, as long as no opponent has "
    "more visible cards in its color.",
)
RULES: Final = [CITY_DRAW, CITY_ICONS, SEARCH, ENDORSE, FLAGS, BONUS]

_ARROW: Final = "Play a City with {} arrow on a stack that is already splayed {}."
_BY_ARROW: Final = {
    "left": Domain("Legend", 5, _ARROW.format("a left", "left"), "", "cities"),
    "right": Domain("Repute", 6, _ARROW.format("a right", "right"), "", "cities"),
    "up": Domain("Fame", 7, _ARROW.format("an up", "up"), "", "cities"),
}
_BY_ARCHIVING: Final = {
    "flag": Domain("Glory", 8, "Archive a City with a flag.", "", "cities"),
    "fountain": Domain("Victory", 9, "Archive a City with a fountain.", "", "cities"),
}
DOMAINS: Final = [*_BY_ARROW.values(), *_BY_ARCHIVING.values()]

_FLAG: Final = MARK_SHIFT["flag"]
_FOUNTAIN: Final = MARK_SHIFT["fountain"]
_BANNERS: Final = ICON_MASK << _FLAG | ICON_MASK << _FOUNTAIN


def endorsing_epoch(player: Holdings, card: Card) -> int:
    """The highest epoch that can pay to endorse the card; 0 if no Active City backs it."""
    epoch = 0
    for stack in player.stacks:
        if stack and stack[0].set == "cities" and card.featured_icon in stack[0].traits:
            epoch = max(epoch, stack[0].epoch)
    return epoch


class CityHooks(Hooks):
    def more_actions(self, player: Player) -> list[Move]:
        if not player.hand or "endorse" in player.game.used:
            return NO_MOVES
        icons = 0  # those of the Cities that a hand card can pay for
        for stack in player.stacks:
            if stack and (city := stack[0]).set == "cities":
                for card in player.hand:
                    if card.epoch <= city.epoch:
                        icons |= city.packed
                        break
        if not icons:
            return NO_MOVES
        moves: list[Move] = []
        for stack in player.stacks:
            if stack and (card := stack[0]).packed and icons >> card.featured_shift & ICON_MASK:
                moves.append(card.endorse_move)
        return moves

    def refusal(self, player: Player, verb: str, card: Card) -> str:
        if verb != "endorse" or not card.featured_icon or player.active(card.color) is not card:
            return ""
        if "endorse" in player.game.used:
            return "that is allowed only once a turn."
        if limit := endorsing_epoch(player, card):
            return f"that takes a hand card of epoch {limit} or lower, like the City, to archive."
        return f"that takes an Active City that bears its featured icon, the {card.featured_icon}."

    def perform(self, player: Player, move: Move) -> int:
        if move.kind != "endorse":
            return NOT_MINE
        game, card = player.game, move.item
        game.used = (*game.used, "endorse")
        game.enter("endorse", player.seat, card.name, ENDORSE)
        limit = endorsing_epoch(player, card)
        player.must("archive", [each for each in player.hand if each.epoch <= limit])
        activate(player, card, twice=True)
        return 1

    def after_play_action(self, player: Player, card: Card, covered: Card | None) -> None:
        if card.set == "cities":
            for slot in (card.icons[4], card.icons[2]):
                if slot is not None and (slot == "plus" or slot in _BY_ARROW):
                    _use_icon(player, card, slot)
            if card.search:
                _search(player, card)
        if covered is None:
            _draw_city(player)

    def after_splay(self, splayer: Player) -> None:
        _draw_city(splayer)

    def after_move(self, player: Player, kind: str, card: Card) -> None:
        if card.set != "cities":
            return
        if kind == "play":
            splay = player.splay_of(card.color)
            if splay in card.traits:
                player.dominate(_BY_ARROW[splay], _BY_ARROW[splay])
        elif kind == "archive":
            for symbol, domain in _BY_ARCHIVING.items():
                if symbol in card.traits:
                    player.dominate(domain, domain)

    def banners(self, player: Holdings) -> int:
        if not player.marks & _BANNERS:
            return 0
        total = player.marks >> _FOUNTAIN & ICON_MASK
        for index, marks in enumerate(player.stack_marks):
            if flags := marks >> _FLAG & ICON_MASK:
                color = COLORS[index]
                for rival in player.game.players[player.seat].opponents():
                    if rival.visible_cards(color) > player.visible_cards(color):
                        break
                else:
                    total += flags
        return total

    def after_change(self, game: CardState) -> None:
        for player in game.players:
            if player.marks & _BANNERS and _could_win(player):
                for each in game.players[game.actor].everyone():
                    if each.marks & _BANNERS:
                        game.check_dominations(each.seat)
                return


def _could_win(player: Player) -> bool:
    """If every flag counted, or with a partner's help."""
    rules = player.game.rules
    banners = (player.marks >> _FLAG & ICON_MASK) + (player.marks >> _FOUNTAIN & ICON_MASK)
    return rules.teams or len(player.dominations) + banners >= rules.dominations_to_win


def _use_icon(player: Player, city: Card, slot: str) -> None:
    player.game.enter("city", player.seat, city.name, CITY_ICONS)
    if slot == "plus":
        player.draw(city.epoch + 1)
    else:
        player.splay(city.color, slot)
    player.game.leave()


def _search(player: Player, city: Card) -> None:
    game = player.game
    game.enter("search", player.seat, city.search, SEARCH)
    count = min(city.epoch, len(game.piles[city.epoch]))
    found = [player.draw_and_reveal(city.epoch, "base") for _ in range(count)]
    player.must("recycle", lacking(city.search, found), ALL)
    game.leave()


def _draw_city(player: Player) -> None:
    for card in player.hand:
        if card.set == "cities":
            return
    player.game.enter("city draw", player.seat, None, CITY_DRAW)
    player.draw(player.top_epoch, None, "cities")
    player.game.leave()


HOOKS: Final = CityHooks()
