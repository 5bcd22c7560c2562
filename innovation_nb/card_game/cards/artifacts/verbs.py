"""The steps that several Artifacts have in common."""

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player


def this_card(you: Player, name: str) -> str:
    """The name of the card that the text on `name` means by "this card"."""
    return you.game.borrower or name


def name_a_set(you: Player) -> str:
    return you.name_one("Name a set.", ["base", *you.game.rules.expansions])


def with_targets(player: Player) -> list[Card]:
    """The Active cards that have a supremacy or compel dogma."""
    return [card for card in player.active_cards() if card.has_targets(player.game.rules.edition)]
