"""The cards of epoch 5 that are new or changed in the fourth edition."""

from innovation_nb.card_game.cards.base import epoch_5 as third
from innovation_nb.card_game.cards.fourth.junk import junk_pile
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.picking import of_epoch

COAL = Card("Coal", 5, "red", "factory factory factory -")
COAL.keep_dogma(third.COAL, 1)
COAL.keep_dogma(third.COAL, 2)


@COAL.cooperative("You may score the top 2 cards of one of your stacks.")
def coal(you: Player) -> None:
    for card in you.may_choose_stack("score", you.colors())[:2]:
        you.score(card)


STATISTICS = Card("Statistics", 5, "yellow", "leaf lightbulb leaf -")


@STATISTICS.supremacy(
    "The activator names an epoch. Take all your Influence cards of that epoch into your hand."
)
def statistics_demand(target: Player, activator: Player) -> None:
    target.give_all(of_epoch(activator.name_epoch(), target.influence), target, "hand")


STATISTICS.keep_dogma(third.STATISTICS, 2)


STEAM_ENGINE = Card("Steam Engine", 5, "yellow", "- factory crown factory")


@STEAM_ENGINE.cooperative(
    "Draw and archive twice from epoch 4. Then score the bottom card of your yellow stack. If that "
    "is Steam Engine, junk pile 6."
)
def steam_engine(you: Player) -> None:
    you.draw_and_archive(4)
    you.draw_and_archive(4)
    for card in you.stack("yellow")[-1:]:
        you.score(card)
        if card.name == "Steam Engine":
            junk_pile(you, 6)
