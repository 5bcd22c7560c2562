"""The cards of epoch 10."""

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import bearing, different_epochs, of_epoch

AI = Card("A.I.", 10, "purple", "lightbulb lightbulb clock -")


@AI.cooperative("Draw and score from epoch 10.")
def ai_score(you: Player) -> None:
    you.draw_and_score(10)


@AI.cooperative(
    "If Robotics and Software are both Active, in any Zones, the one player with the least "
    "Influence wins."
)
def ai_win(you: Player) -> None:
    active = [card.name for card in you.game.active_cards()]
    if "Robotics" in active and "Software" in active:
        you.game.sole_best_wins([-player.points for player in you.game.players])


BIOENGINEERING = Card("Bioengineering", 10, "blue", "lightbulb clock clock -")


@BIOENGINEERING.cooperative("Take an opponent's Active card with a leaf into your Influence pile.")
def bioengineering_take(you: Player) -> None:
    cards = [card for other in you.opponents() for card in other.active_cards()]
    if card := you.choose(bearing("leaf", cards), "take"):
        you.game.owner(card).give(card, you, "influence")


@BIOENGINEERING.cooperative(
    "If anyone shows fewer than 3 leaves, the one player with the most leaves wins."
)
def bioengineering_win(you: Player) -> None:
    leaves = [player.count("leaf") for player in you.game.players]
    if any(leaves[player.seat] < 3 for player in you.everyone()):
        you.game.sole_best_wins(leaves)


DATABASES = Card("Databases", 10, "green", "- clock clock clock")


@DATABASES.supremacy("Recycle half of your Influence cards, rounded up.")
def databases(target: Player, activator: Player) -> None:
    target.must("recycle", target.influence, (len(target.influence) + 1) // 2)


GLOBALIZATION = Card("Globalization", 10, "yellow", "- factory factory factory")


@GLOBALIZATION.supremacy("Recycle an Active card with a leaf.")
def globalization_demand(target: Player, activator: Player) -> None:
    target.must("recycle", bearing("leaf", target.active_cards()))


@GLOBALIZATION.cooperative(
    "Draw and score from epoch 6. If nobody shows more leaves than factories, the one player with "
    "the most Influence wins."
)
def globalization_win(you: Player) -> None:
    you.draw_and_score(6)
    if all(player.count("leaf") <= player.count("factory") for player in you.game.players):
        you.game.sole_best_wins(you.game.points())


MINIATURIZATION = Card("Miniaturization", 10, "red", "- lightbulb clock lightbulb")


@MINIATURIZATION.cooperative(
    "You may recycle a hand card. If it is of epoch 10, draw from epoch 10 for each different "
    "epoch in your Influence pile."
)
def miniaturization(you: Player) -> None:
    if of_epoch(10, you.may("recycle", you.hand)):
        for _ in range(different_epochs(you.influence)):
            you.draw(10)


ROBOTICS = Card("Robotics", 10, "red", "- factory clock factory")


@ROBOTICS.cooperative(
    "Score your Active green card. Draw and play from epoch 10, then resolve that card's "
    "cooperative dogmas alone."
)
def robotics(you: Player) -> None:
    if green := you.active("green"):
        you.score(green)
    you.resolve_solo(you.draw_and_play(10))


SELF_SERVICE = Card("Self Service", 10, "green", "- crown crown crown")


@SELF_SERVICE.cooperative("Resolve alone the cooperative dogmas of another of your Active cards.")
def self_service_solo(you: Player) -> None:
    cards = [card for card in you.active_cards() if card.name != "Self Service"]
    if card := you.choose(cards, "resolve"):
        you.resolve_solo(card)


@SELF_SERVICE.cooperative("If you have more Dominations than every opponent, you win.")
def self_service_win(you: Player) -> None:
    game = you.game
    if all(game.dominations(you.seat) > game.dominations(other.seat) for other in you.opponents()):
        you.win()


SOFTWARE = Card("Software", 10, "blue", "clock clock clock -")


@SOFTWARE.cooperative("Draw and score from epoch 10.")
def software_score(you: Player) -> None:
    you.draw_and_score(10)


@SOFTWARE.cooperative(
    "Draw and play twice from epoch 10, then resolve the second card's cooperative dogmas alone."
)
def software_solo(you: Player) -> None:
    you.draw_and_play(10)
    you.resolve_solo(you.draw_and_play(10))


STEM_CELLS = Card("Stem Cells", 10, "yellow", "- leaf leaf leaf")


@STEM_CELLS.cooperative("You may score your whole hand: all of it or none.")
def stem_cells(you: Player) -> None:
    if you.hand and you.agrees("Score your whole hand?"):
        you.must("score", you.hand, ALL)


THE_INTERNET = Card("The Internet", 10, "purple", "- clock clock lightbulb")


@THE_INTERNET.cooperative("You may splay green up.")
def the_internet_splay(you: Player) -> None:
    you.may_splay("up", ["green"])


@THE_INTERNET.cooperative("Draw and score from epoch 10.")
def the_internet_score(you: Player) -> None:
    you.draw_and_score(10)


@THE_INTERNET.cooperative("For every 2 clocks that you show, draw and play from epoch 10.")
def the_internet_play(you: Player) -> None:
    for _ in range(you.count("clock") // 2):
        you.draw_and_play(10)
