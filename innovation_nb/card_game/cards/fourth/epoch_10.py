"""The cards of epoch 10 that are new or changed in the fourth edition."""

from innovation_nb.card_game.cards.base import epoch_10 as third
from innovation_nb.card_game.cards.fourth.junk import junk_pile
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.picking import bearing, different_epochs, top_epoch

BIOENGINEERING = Card("Bioengineering", 10, "blue", "lightbulb clock clock -")


@BIOENGINEERING.cooperative("Score an opponent's Active card with a leaf.")
def bioengineering_score(you: Player) -> None:
    cards = [card for other in you.opponents() for card in other.active_cards()]
    if card := you.choose(bearing("leaf", cards), "take"):
        you.score(card, you.game.owner(card))


@BIOENGINEERING.cooperative(
    "If anyone shows fewer than 2 leaves, the one player with the most leaves wins."
)
def bioengineering_win(you: Player) -> None:
    if any(player.count("leaf") < 2 for player in you.everyone()):
        you.game.sole_best_wins([player.count("leaf") for player in you.game.players])


DATABASES = Card("Databases", 10, "green", "- clock clock clock")


@DATABASES.supremacy("Recycle as many Influence cards as the highest epoch among your Dominations.")
def databases(target: Player, activator: Player) -> None:
    target.must("recycle", target.influence, top_epoch(target.dominated_cards()))


GLOBALIZATION = Card("Globalization", 10, "yellow", "- factory factory factory")
GLOBALIZATION.keep_dogma(third.GLOBALIZATION, 1)


@GLOBALIZATION.cooperative(
    "Draw and play from epoch 11. If nobody shows more leaves than factories, the one player with "
    "the most Influence wins."
)
def globalization_win(you: Player) -> None:
    you.draw_and_play(11)
    if all(player.count("leaf") <= player.count("factory") for player in you.everyone()):
        you.game.sole_best_wins(you.game.points())


MINIATURIZATION = Card("Miniaturization", 10, "red", "- lightbulb clock lightbulb")


@MINIATURIZATION.cooperative(
    "Recycle a hand card. If it is of epoch 10, draw from epoch 10 for each different epoch in "
    "your Influence pile. If it is of epoch 11, junk pile 11."
)
def miniaturization(you: Player) -> None:
    for card in you.must("recycle", you.hand):
        if card.epoch == 10:
            for _ in range(different_epochs(you.influence)):
                you.draw(10)
        elif card.epoch == 11:
            junk_pile(you, 11)


ROBOTICS = Card("Robotics", 10, "red", "- factory avatar factory")


@ROBOTICS.cooperative("Score your Active green card.")
def robotics_score(you: Player) -> None:
    you.must("score", you.stack("green")[:1])


@ROBOTICS.cooperative(
    "Draw and play from epoch 10. If it has a factory or a clock, resolve its cooperative dogmas "
    "alone."
)
def robotics_solo(you: Player) -> None:
    card = you.draw_and_play(10)
    if card.bears("factory") or card.bears("clock"):
        you.resolve_solo(card)


SELF_SERVICE = Card("Self Service", 10, "green", "- crown avatar crown")


@SELF_SERVICE.cooperative(
    "If you have at least twice as many Dominations as each opponent, you win."
)
def self_service_win(you: Player) -> None:
    held = you.game.dominations
    if all(held(you.seat) >= 2 * held(other.seat) for other in you.opponents()):
        you.win()


SELF_SERVICE.keep_dogma(third.SELF_SERVICE, 1)


SOFTWARE = Card("Software", 10, "blue", "clock avatar clock -")
SOFTWARE.keep_dogma(third.SOFTWARE, 1)


@SOFTWARE.cooperative(
    "Draw and play twice from epoch 9, then resolve the second card's cooperative dogmas alone."
)
def software_solo(you: Player) -> None:
    you.draw_and_play(9)
    you.resolve_solo(you.draw_and_play(9))


STEM_CELLS = Card("Stem Cells", 10, "yellow", "- leaf leaf leaf")
STEM_CELLS.keep_dogma(third.STEM_CELLS, 1)


@STEM_CELLS.cooperative("Draw from epoch 11.")
def stem_cells_draw(you: Player) -> None:
    you.draw(11)


THE_INTERNET = Card("The Internet", 10, "purple", "- clock avatar avatar")
THE_INTERNET.keep_dogma(third.THE_INTERNET, 1)
THE_INTERNET.keep_dogma(third.THE_INTERNET, 2)


@THE_INTERNET.cooperative("Draw and play twice from epoch 10.")
def the_internet_play(you: Player) -> None:
    you.draw_and_play(10)
    you.draw_and_play(10)
