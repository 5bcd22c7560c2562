"""The Echoes cards of epoch 7."""

from innovation_nb.card_game.cards.echoes.hooks import HISTORY
from innovation_nb.card_game.cards.echoes.verbs import may_offer_bottom_card
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import epochs_of, highest, of_epoch, other_than, without

ELEVATOR = Card("Elevator", 7, "yellow", "bonus_7 echo clock -", "echoes")


@ELEVATOR.echoes("Score the Active card or the bottom card of your green stack.")
def elevator_echo(you: Player) -> None:
    if green := you.stack("green"):
        ways = ["score the Active card", "score the bottom card"][: len(green)]
        you.score(green[0 if you.choose_option("Choose a green card.", ways) == ways[0] else -1])


@ELEVATOR.cooperative(
    "Name an epoch that is in your Influence pile. Move all cards of it to your Influence pile, "
    "either from all other hands or from all other Influence piles."
)
def elevator(you: Player) -> None:
    if epoch := you.name_epoch(epochs_of(you.influence)):
        ways = ["take from hands", "take from Influence piles"]
        from_hands = you.choose_option("Choose where the cards come from.", ways) == ways[0]
        for other in you.others():
            cards = other.hand if from_hands else other.influence
            other.give_all(of_epoch(epoch, cards), you, "influence")


FERTILIZER = Card("Fertilizer", 7, "yellow", "leaf - factory leaf", "echoes")


@FERTILIZER.cooperative(
    "You may recycle a hand card. If you do, take all cards of its epoch from every Influence pile "
    "into your hand."
)
def fertilizer_take(you: Player) -> None:
    for card in you.may("recycle", you.hand):
        for player in you.everyone():
            player.give_all(of_epoch(card.epoch, player.influence), you, "hand")


@FERTILIZER.cooperative("Draw and foreshadow from any epoch.")
def fertilizer_draw(you: Player) -> None:
    you.draw_and_foreshadow(you.name_epoch())


ICE_CREAM = Card("Ice Cream", 7, "purple", "- bonus_8 leaf echo", "echoes")


@ICE_CREAM.echoes("Score a non-purple Active card without a bonus.")
def ice_cream_echo(you: Player) -> None:
    you.must(
        "score", [card for card in other_than("purple", you.active_cards()) if not card.bonuses]
    )


@ICE_CREAM.supremacy("Draw and play from epoch 1.")
def ice_cream_demand(target: Player, activator: Player) -> None:
    target.draw_and_play(1)


@ICE_CREAM.cooperative(
    "Name base pile 6, 7, 8 or 9. You may make its bottom card an available epoch card."
)
def ice_cream(you: Player) -> None:
    may_offer_bottom_card(you, you.name_epoch([6, 7, 8, 9], "Name a pile."))


JEANS = Card("Jeans", 7, "green", "echo leaf - bonus_8", "echoes")


@JEANS.echoes("Draw twice from epoch 9. Recycle one of the two, and foreshadow the other.")
def jeans_echo(you: Player) -> None:
    drawn = [you.draw(9), you.draw(9)]
    for card in you.must("recycle", drawn):
        you.must("foreshadow", without(card, drawn))


@JEANS.cooperative(
    "Name two different epochs up to 6, and draw and reveal from each. Play one of the two cards, "
    "and recycle the other."
)
def jeans(you: Player) -> None:
    first = you.name_epoch(list(range(1, 7)))
    second = you.name_epoch([epoch for epoch in range(1, 7) if epoch != first])
    drawn = [you.draw_and_reveal(first), you.draw_and_reveal(second)]
    for card in you.must("play", drawn):
        you.must("recycle", without(card, drawn))


MACHINE_GUN = Card("Machine Gun", 7, "red", "factory factory echo -", "echoes")


@MACHINE_GUN.echoes("If you have all five colors, draw and score from epoch 7.")
def machine_gun_echo(you: Player) -> None:
    if len(you.colors()) == 5:
        you.draw_and_score(7)


@MACHINE_GUN.supremacy(
    "Move all your Active cards with a bonus to the activator's Influence pile. If any moved, draw "
    "from epoch 7."
)
def machine_gun_demand(target: Player, activator: Player) -> None:
    cards = [card for card in target.active_cards() if card.bonuses]
    if target.must_give(cards, activator, "influence", ALL):
        target.draw(7)


@MACHINE_GUN.cooperative("Recycle all your non-red Active cards.")
def machine_gun(you: Player) -> None:
    you.must("recycle", other_than("red", you.active_cards()), ALL)


PHOTOGRAPHY = Card("Photography", 7, "blue", "echo lightbulb - bonus_7", "echoes")


@PHOTOGRAPHY.echoes("Play a forecast card.")
def photography_echo(you: Player) -> None:
    you.must("play", you.forecast)


@PHOTOGRAPHY.supremacy("Take one of your highest Active cards into your hand.")
def photography_demand(target: Player, activator: Player) -> None:
    target.must_give(highest(target.active_cards()), target, "hand")


@PHOTOGRAPHY.cooperative("If one of your stacks shows 3 or more echoes, dominate History.")
def photography(you: Player) -> None:
    if you.most_in_a_stack("echo") >= 3:
        you.dominate(HISTORY)


RUBBER = Card("Rubber", 7, "red", "- echo factory bonus_7", "echoes")


@RUBBER.echoes("Draw and archive twice from epoch 8.")
def rubber_echo(you: Player) -> None:
    you.draw_and_archive(8)
    you.draw_and_archive(8)


@RUBBER.cooperative("Score an Active card without a bonus.")
def rubber_score(you: Player) -> None:
    you.must("score", [card for card in you.active_cards() if not card.bonuses])


@RUBBER.cooperative("You may splay red up.")
def rubber_splay(you: Player) -> None:
    you.may_splay("up", ["red"])


SAXOPHONE = Card("Saxophone", 7, "purple", "bonus_7 crown - crown", "echoes")


@SAXOPHONE.cooperative("You may splay purple up.")
def saxophone_splay(you: Player) -> None:
    you.may_splay("up", ["purple"])


@SAXOPHONE.cooperative(
    "Count the pictures of Bell, Flute, Piano and Saxophone that show in all Zones. With all four, "
    "you win. With fewer, draw that many times from epoch 7."
)
def saxophone_band(you: Player) -> None:
    showing = [
        card.name
        for player in you.everyone()
        for stack in player.stacks
        for card in stack
        if card is stack[0] or card.picture_slot in card.bared(player.splay_of(card.color))
    ]
    count = len({"Bell", "Flute", "Piano", "Saxophone"}.intersection(showing))
    if count == 4:
        you.win()
    for _ in range(count):
        you.draw(7)


TELEGRAPH = Card("Telegraph", 7, "green", "- clock clock lightbulb", "echoes")


@TELEGRAPH.cooperative(
    "You may give one of your stacks the splay that an opponent has in that color."
)
def telegraph_copy(you: Player) -> None:
    ways = {
        f"splay {color} {other.splay_of(color)}": (color, other.splay_of(color))
        for color in you.colors()
        for other in you.opponents()
        if len(you.stack(color)) > 1 and other.splay_of(color) != you.splay_of(color)
    }
    if (way := you.choose_option("Choose a splay to copy, or pass.", [*ways, "pass"])) in ways:
        you.splay(*ways[way])


@TELEGRAPH.cooperative("You may splay blue up.")
def telegraph_splay(you: Player) -> None:
    you.may_splay("up", ["blue"])


TYPEWRITER = Card("Typewriter", 7, "blue", "lightbulb - crown crown", "echoes")


@TYPEWRITER.cooperative(
    "Reveal and recycle your whole hand. Draw from epoch 6, and for each color that you recycled, "
    "from the next epoch up."
)
def typewriter(you: Player) -> None:
    you.reveal_all(you.hand)
    colors = {card.color for card in you.must("recycle", you.hand, ALL)}
    for step in range(len(colors) + 1):
        you.draw(6 + step)
