"""The cards of epoch 6 that are new or changed in the fourth edition."""

from innovation_nb.card_game.cards.base import epoch_6 as third
from innovation_nb.card_game.cards.fourth.junk import junk_epoch_card
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import of_epoch

ENCYCLOPEDIA = Card("Encyclopedia", 6, "blue", "- crown crown crown")


@ENCYCLOPEDIA.cooperative(
    "You may play all your Influence cards of one epoch: all of them or none."
)
def encyclopedia_play(you: Player) -> None:
    for card in you.may("play", you.influence):
        you.must("play", of_epoch(card.epoch, you.influence), ALL)


@ENCYCLOPEDIA.cooperative("You may junk an available epoch card of epoch 5, 6 or 7.")
def encyclopedia_junk(you: Player) -> None:
    junk_epoch_card(you, [5, 6, 7], optional=True)


INDUSTRIALIZATION = Card("Industrialization", 6, "red", "crown factory factory -")


@INDUSTRIALIZATION.cooperative(
    "Draw and archive 3 times from epoch 6. Then, if you show more clocks than every other player, "
    "recycle your Active red card."
)
def industrialization(you: Player) -> None:
    for _ in range(3):
        you.draw_and_archive(6)
    if all(you.count("clock") > other.count("clock") for other in you.others()):
        you.must("recycle", you.stack("red")[:1])


INDUSTRIALIZATION.keep_dogma(third.INDUSTRIALIZATION, 2)


VACCINATION = Card("Vaccination", 6, "yellow", "leaf factory leaf -")


@VACCINATION.supremacy(
    "Recycle all your Influence cards of one epoch that you choose. If there were any, draw and "
    "play from epoch 6."
)
def vaccination_demand(target: Player, activator: Player) -> None:
    for card in target.must("recycle", target.influence):
        target.must("recycle", of_epoch(card.epoch, target.influence), ALL)
        target.draw_and_play(6)


VACCINATION.keep_dogma(third.VACCINATION, 2)
