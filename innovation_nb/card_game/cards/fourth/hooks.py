"""What the fourth edition changes in the rules: checks after each action, the Chain and Parley."""

from typing import Final

from innovation_nb.card_game.cards.base import domains
from innovation_nb.card_game.rules.activation import activate
from innovation_nb.card_game.rules.card import Card, Dogma
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.domains import Domain, conditions_met
from innovation_nb.card_game.rules.sets import NO_MOVES, NOT_MINE, Hooks
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.moves import Move
from innovation_nb.core.rules import Rule

END_OF_ACTION: Final = Rule(
    "End of an action",
    "In the fourth edition, Domains and the win by Dominations are checked only after each action, "
    "clockwise, with the player whose turn it is last. Of those with enough Dominations, the one "
    "with the most wins. Revealing a card earns no free Draw, and draws run up to epoch 11.",
)
JUNK: Final = Rule(
    "Junk",
    "Put the card face down out of play. To junk a pile is to junk all its cards. A junked epoch "
    "card or Domain cannot be dominated.",
)
ASLANT: Final = Rule("Aslant", "A splay that shows all four slots of every covered card.")
CHAIN: Final = Rule(
    "Chain",
    "Before resolving a card alone while you are already doing so, draw from epoch 11 and dominate "
    "that card, without qualifying.",
)
PARLEY: Final = Rule(
    "Parley",
    "With four or five players and no teams, all but your two neighbors are distant. To parley is "
    "to recycle a hand card. Parley to activate a distant player's Active card, to share in a "
    "distant player's activation at all, or to be spared their supremacy dogma.",
)
RULES: Final = [END_OF_ACTION, JUNK, ASLANT, CHAIN, PARLEY]

_CONDITIONS: Final = {
    "Technology": "Have 4 or more Active cards with a supremacy dogma.",
    "Military": "Show 3 or more of every icon but the avatar.",
    "Culture": "Have five stacks, each splayed right, up or aslant.",
}
DOMAINS: Final = [
    Domain(
        old.name,
        number,
        _CONDITIONS.get(old.name, old.condition),
        old.card,
        "fourth",
        "at the end of any action",
    )
    for number, old in enumerate(domains.DOMAINS)
]


def distant_from(player: Player) -> list[Player]:
    return [] if player.game.rules.teams else player.others()[1:-1]


def _conditions_met(player: Player) -> int:
    technology = domains.TECHNOLOGY.bit
    met = conditions_met(player) & ~technology
    if player.color_count >= 4 and player.game.domains & technology:
        demands = [card for card in player.active_cards() if card.has_targets("fourth")]
        return met | technology if len(demands) >= 4 else met
    return met


class FourthHooks(Hooks):
    def more_actions(self, player: Player) -> list[Move]:
        if not player.hand or len(player.game.players) < 4:
            return NO_MOVES
        return [c.activate_move for other in distant_from(player) for c in other.active_cards()]

    def refusal(self, player: Player, verb: str, card: Card) -> str:
        distant = distant_from(player)
        if verb != "activate" or not distant or card not in player.game.active_cards():
            return ""
        if player.game.owner(card) in distant:
            return "a distant player's card takes a parley, and there is no hand card to recycle."
        return "it is a neighbor's, and a parley reaches only a distant player's cards."

    def perform(self, player: Player, move: Move) -> int:
        if move.kind != "activate" or player.active(move.item.color) is move.item:
            return NOT_MINE
        player.game.enter("distant", player.seat, None, PARLEY)
        player.must("recycle", player.hand)
        activate(player, move.item)
        return 1

    def takes_part(self, player: Player, activator: Player, dogma: Dogma) -> bool:
        if len(player.game.players) < 4 or player not in distant_from(activator):
            return True
        if dogma.has_targets:
            return not _parleys(player, "to be spared")
        asked, paid = player.remembered("asked to parley"), player.remembered("parleyed")
        if not asked:
            asked.append(dogma.card)
            if _parleys(player, "to share"):
                paid.append(dogma.card)
        return bool(paid)

    def before_solo(self, player: Player) -> None:
        if player.game.solo_depth:
            player.game.enter("chain", player.seat, None, CHAIN)
            player.dominate_card(player.draw(11))
            player.game.leave()

    def after_action(self, game: CardState) -> None:
        mover = game.players[game.to_move]
        order = mover.others()
        if not mover.is_out:
            order.append(mover)
        for player in order:
            if met := _conditions_met(player):
                player.claim_domains(met)
        most, winner = 0, 0
        for player in order:
            if (held := game.dominations(player.seat)) > most:
                most, winner = held, player.seat
        if most >= game.rules.dominations_to_win:
            game.win_by_dominations(winner)


def _parleys(player: Player, purpose: str) -> bool:
    player.game.enter("parley", player.seat, purpose, PARLEY)
    paid = player.may("recycle", player.hand)
    player.game.leave()
    return bool(paid)


HOOKS: Final = FourthHooks()
