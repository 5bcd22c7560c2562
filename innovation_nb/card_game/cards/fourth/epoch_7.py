"""The cards of epoch 7 that are new or changed in the fourth edition."""

from innovation_nb.card_game.cards.base import epoch_7 as third
from innovation_nb.card_game.cards.fourth.junk import junk_or_restore_domain, junk_pile
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player

COMBUSTION = Card("Combustion", 7, "red", "crown crown factory -")


@COMBUSTION.supremacy(
    "For each of the activator's stacks that shows a crown, move an Influence card to the "
    "activator's Influence pile."
)
def combustion_demand(target: Player, activator: Player) -> None:
    target.must_give(target.influence, activator, "influence", activator.stacks_showing("crown"))


COMBUSTION.keep_dogma(third.COMBUSTION, 2)


PUBLICATIONS = Card("Publications", 7, "blue", "- lightbulb clock lightbulb")
PUBLICATIONS.keep_dogma(third.PUBLICATIONS, 2)


@PUBLICATIONS.cooperative(
    "You may junk an available Domain, or make a junked Domain available again."
)
def publications(you: Player) -> None:
    junk_or_restore_domain(you)


RAILROAD = Card("Railroad", 7, "purple", "clock factory clock -")


@RAILROAD.cooperative("Recycle your whole hand.")
def railroad_recycle(you: Player) -> None:
    you.must("recycle", you.hand, ALL)


@RAILROAD.cooperative("Draw 3 times from epoch 6.")
def railroad_draw(you: Player) -> None:
    for _ in range(3):
        you.draw(6)


RAILROAD.keep_dogma(third.RAILROAD, 2)


REFRIGERATION = Card("Refrigeration", 7, "yellow", "- leaf leaf crown")


@REFRIGERATION.supremacy("Recycle all but one of your hand cards.")
def refrigeration_demand(target: Player, activator: Player) -> None:
    target.must("recycle", target.hand, len(target.hand) - 1)


REFRIGERATION.keep_dogma(third.REFRIGERATION, 2)


SANITATION = Card("Sanitation", 7, "yellow", "leaf leaf - leaf")
SANITATION.keep_dogma(third.SANITATION, 1)


@SANITATION.cooperative("Junk pile 7 or pile 8.")
def sanitation(you: Player) -> None:
    junk_pile(you, you.name_epoch([7, 8], "Name the pile to junk."))
