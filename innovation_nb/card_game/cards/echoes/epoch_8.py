"""The Echoes cards of epoch 8."""

from innovation_nb.card_game.cards.echoes.verbs import draw_in_any_order
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import (
    bearing,
    epochs_of,
    highest,
    of_color,
    of_epoch,
    top_epoch,
    without,
)
from innovation_nb.card_game.rules.proofs import bears, lacks

AIR_CONDITIONER = Card("Air Conditioner", 8, "yellow", "- echo bonus_9 leaf", "echoes")


@AIR_CONDITIONER.echoes("You may score a hand card.")
def air_conditioner_echo(you: Player) -> None:
    you.may("score", you.hand)


@AIR_CONDITIONER.supremacy(
    "Recycle all your Influence cards that share an epoch with one of your Active cards."
)
def air_conditioner_demand(target: Player, activator: Player) -> None:
    epochs = epochs_of(target.active_cards())
    target.must("recycle", [card for card in target.influence if card.epoch in epochs], ALL)


BANDAGE = Card("Bandage", 8, "red", "leaf echo - leaf", "echoes")


@BANDAGE.echoes("Play a hand card with a leaf.")
def bandage_echo(you: Player) -> None:
    you.must("play", you.hand, only=bears("leaf"))


@BANDAGE.supremacy(
    "Recycle the highest Influence card whose epoch you do not hold in hand. Then recycle an "
    "Active card with a clock."
)
def bandage_demand(target: Player, activator: Player) -> None:
    held = epochs_of(target.hand)
    target.must("recycle", highest([card for card in target.influence if card.epoch not in held]))
    target.must("recycle", bearing("clock", target.active_cards()))


CROSSWORD = Card("Crossword", 8, "purple", "crown bonus_8 - crown", "echoes")


@CROSSWORD.cooperative("For each bonus that you show, draw from its epoch.")
def crossword(you: Player) -> None:
    draw_in_any_order(you, you.bonuses())


NYLON = Card("Nylon", 8, "green", "bonus_8 factory factory -", "echoes")


@NYLON.cooperative(
    "For every 3 factories that you show, draw and archive from epoch 8. Go again whenever one of "
    "those cards is green."
)
def nylon_archive(you: Player) -> None:
    again = True
    while again:
        archived = [you.draw_and_archive(8) for _ in range(you.count("factory") // 3)]
        again = bool(of_color("green", archived))


@NYLON.cooperative("You may splay red up.")
def nylon_splay(you: Player) -> None:
    you.may_splay("up", ["red"])


PARACHUTE = Card("Parachute", 8, "red", "factory - clock clock", "echoes")


@PARACHUTE.supremacy("Give the activator all your hand cards without a clock.")
def parachute(target: Player, activator: Player) -> None:
    target.give_every(target.hand, lacks("clock"), activator, "hand")


RADIO_TELESCOPE = Card("Radio Telescope", 8, "blue", "- lightbulb lightbulb lightbulb", "echoes")


@RADIO_TELESCOPE.cooperative(
    "For every 2 lightbulbs that you show, draw from epoch 9. Play one of those cards, and recycle "
    "the others. If you played A.I., you win."
)
def radio_telescope(you: Player) -> None:
    drawn = [you.draw(9) for _ in range(you.count("lightbulb") // 2)]
    for card in you.must("play", drawn):
        if card.name == "A.I.":
            you.win()
        you.must("recycle", without(card, drawn), ALL)


SLICED_BREAD = Card("Sliced Bread", 8, "green", "echo - bonus_9 crown", "echoes")


@SLICED_BREAD.echoes("Recycle your whole hand. Then draw twice from epoch 8.")
def sliced_bread_echo(you: Player) -> None:
    you.must("recycle", you.hand, ALL)
    you.draw(8)
    you.draw(8)


@SLICED_BREAD.cooperative(
    "Recycle an Influence card. Draw and score twice from the epoch below it."
)
def sliced_bread(you: Player) -> None:
    epoch = top_epoch(you.must("recycle", you.influence)) - 1
    you.draw_and_score(epoch)
    you.draw_and_score(epoch)


TELEVISION = Card("Television", 8, "purple", "bonus_8 - clock echo", "echoes")


@TELEVISION.echoes("Draw and play from epoch 8.")
def television_echo(you: Player) -> None:
    you.draw_and_play(8)


@TELEVISION.cooperative(
    "Name an epoch and an opponent. Move a card of that epoch from their Influence pile to their "
    "Zone. If you do, they hold a Domination of that epoch and you qualify for it, dominate "
    "another such card from their pile."
)
def television(you: Player) -> None:
    epoch = you.name_epoch()
    other = you.choose_player(you.opponents(), "Choose an opponent.")
    if other and (card := you.choose_face_down(other, of_epoch(epoch, other.influence), "pick")):
        other.give(card, other, "zone")
        is_earned = of_epoch(epoch, other.dominated_cards()) and you.qualifies(epoch)
        cards = of_epoch(epoch, other.influence) if is_earned else []
        if prize := you.choose_face_down(other, cards, "dominate"):
            you.dominate_card(prize, other)


TRACTOR = Card("Tractor", 8, "yellow", "echo clock clock -", "echoes")


@TRACTOR.echoes("Draw from epoch 7.")
def tractor_echo(you: Player) -> None:
    you.draw(7)


@TRACTOR.cooperative("Draw and score from epoch 7. Then draw from epoch 7.")
def tractor(you: Player) -> None:
    you.draw_and_score(7)
    you.draw(7)


X_RAY = Card("X-Ray", 8, "blue", "- leaf echo bonus_8", "echoes")


@X_RAY.echoes("Draw and archive from epoch 8.")
def x_ray_echo(you: Player) -> None:
    you.draw_and_archive(8)


@X_RAY.cooperative("For every 3 leaves that you show, draw and foreshadow from any epoch.")
def x_ray_draw(you: Player) -> None:
    for _ in range(you.count("leaf") // 3):
        you.draw_and_foreshadow(you.name_epoch())


@X_RAY.cooperative("You may splay yellow up.")
def x_ray_splay(you: Player) -> None:
    you.may_splay("up", ["yellow"])
