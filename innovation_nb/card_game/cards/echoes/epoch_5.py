"""The Echoes cards of epoch 5."""

from collections import Counter

from innovation_nb.card_game.cards.echoes.hooks import WEALTH
from innovation_nb.card_game.cards.echoes.verbs import (
    draw_in_any_order,
    look_at_a_pile,
    may_offer_bottom_card,
)
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import epochs_of, lacking, other_than
from innovation_nb.card_game.rules.proofs import has_any

COKE = Card("Coke", 5, "red", "echo factory factory -", "echoes")


@COKE.echoes("Draw and archive from epoch 4.")
def coke_echo(you: Player) -> None:
    you.draw_and_archive(4)


@COKE.cooperative(
    "Draw and reveal from epoch 6. Play a card with a factory and go again; foreshadow the first "
    "without one."
)
def coke(you: Player) -> None:
    while (card := you.draw_and_reveal(6)).bears("factory"):
        you.play(card)
    you.foreshadow(card)


LIGHTNING_ROD = Card("Lightning Rod", 5, "blue", "echo factory - bonus_6", "echoes")


@LIGHTNING_ROD.echoes("Draw and archive from epoch 5.")
def lightning_rod_echo(you: Player) -> None:
    you.draw_and_archive(5)


@LIGHTNING_ROD.supremacy(
    "Draw and archive from epoch 5, then recycle your Active card of that color."
)
def lightning_rod_demand(target: Player, activator: Player) -> None:
    color = target.draw_and_archive(5).color
    target.recycle(target.stack(color)[0])


@LIGHTNING_ROD.cooperative(
    "Draw and archive from epoch 5. You may recycle one of your Active cards."
)
def lightning_rod(you: Player) -> None:
    you.draw_and_archive(5)
    you.may("recycle", you.active_cards())


OCTANT = Card("Octant", 5, "red", "crown crown - crown", "echoes")


@OCTANT.supremacy(
    "Move a non-red Active card with a leaf or a factory to the activator's Zone. If one moved, "
    "draw and foreshadow from epoch 6."
)
def octant_demand(target: Player, activator: Player) -> None:
    cards = list(filter(has_any(["leaf", "factory"]), other_than("red", target.active_cards())))
    if target.must_give(cards, activator, "zone"):
        target.draw_and_foreshadow(6)


@OCTANT.cooperative("Draw and foreshadow from epoch 6.")
def octant(you: Player) -> None:
    you.draw_and_foreshadow(6)


PALAMPORE = Card("Palampore", 5, "green", "factory - factory bonus_5", "echoes")


@PALAMPORE.cooperative("Draw and score from the epoch of a bonus that you show more than once.")
def palampore_score(you: Player) -> None:
    repeated = [bonus for bonus, count in Counter(you.bonuses()).items() if count > 1]
    if bonus := you.name_epoch(repeated, "Name the epoch of a bonus that you show twice."):
        you.draw_and_score(bonus)


@PALAMPORE.cooperative("You may splay purple right.")
def palampore_splay(you: Player) -> None:
    you.may_splay("right", ["purple"])


@PALAMPORE.cooperative("If you show 6 or more bonuses, dominate Wealth.")
def palampore_domain(you: Player) -> None:
    if len(you.bonuses()) >= 6:
        you.dominate(WEALTH)


PIANO = Card("Piano", 5, "purple", "bonus_5 echo - lightbulb", "echoes")


@PIANO.echoes("Draw from an epoch that anyone holds in hand.")
def piano_echo(you: Player) -> None:
    held = [card.epoch for player in you.everyone() for card in player.hand]
    if epoch := you.name_epoch(held, "Name an epoch that someone holds."):
        you.draw(epoch)


@PIANO.cooperative(
    "If your Active cards are of five different epochs, recycle 5 Influence cards. Then draw and "
    "score from each of those five epochs, lowest first."
)
def piano(you: Player) -> None:
    epochs = epochs_of(you.active_cards())
    if len(epochs) == 5:
        you.must("recycle", you.influence, 5)
        for epoch in epochs:
            you.draw_and_score(epoch)


PRESSURE_COOKER = Card("Pressure Cooker", 5, "yellow", "bonus_5 - lightbulb lightbulb", "echoes")


@PRESSURE_COOKER.cooperative(
    "Recycle your whole hand. For each of your Active cards with a bonus, draw from the epoch of "
    "that bonus."
)
def pressure_cooker(you: Player) -> None:
    you.must("recycle", you.hand, ALL)
    draw_in_any_order(you, [card.bonuses[0] for card in you.active_cards() if card.bonuses])


SEED_DRILL = Card("Seed Drill", 5, "green", "lightbulb leaf leaf -", "echoes")


@SEED_DRILL.supremacy("Recycle an Active card of epoch 1 or 2.")
def seed_drill_demand(target: Player, activator: Player) -> None:
    target.must("recycle", [card for card in target.active_cards() if card.epoch <= 2])


@SEED_DRILL.cooperative(
    "Name base pile 3, 4 or 5. You may make its bottom card an available epoch card."
)
def seed_drill(you: Player) -> None:
    may_offer_bottom_card(you, you.name_epoch([3, 4, 5], "Name a pile."))


STOVE = Card("Stove", 5, "yellow", "- bonus_6 factory echo", "echoes")


@STOVE.echoes("Score an Active card without a factory.")
def stove_echo(you: Player) -> None:
    you.must("score", lacking("factory", you.active_cards()))


@STOVE.cooperative(
    "Draw and archive from epoch 4. If your Active card of that color is of epoch 3 or lower, draw "
    "and score from epoch 4."
)
def stove_archive(you: Player) -> None:
    if you.active_epoch(you.draw_and_archive(4).color) <= 3:
        you.draw_and_score(4)


@STOVE.cooperative("You may splay green right.")
def stove_splay(you: Player) -> None:
    you.may_splay("right", ["green"])


THERMOMETER = Card("Thermometer", 5, "blue", "- echo bonus_5 lightbulb", "echoes")


@THERMOMETER.echoes("Play the bottom card of your green stack. The stack keeps its splay.")
def thermometer_echo(you: Player) -> None:
    if you.stack("green"):
        you.play_bottom_card("green")


@THERMOMETER.cooperative(
    "Draw and play from one epoch above your Active yellow card. Go again whenever that card is "
    "yellow."
)
def thermometer(you: Player) -> None:
    card = you.draw_and_play(you.active_epoch("yellow") + 1)
    while card.color == "yellow":
        card = you.draw_and_play(you.active_epoch("yellow") + 1)


TUNING_FORK = Card("Tuning Fork", 5, "purple", "echo lightbulb lightbulb -", "echoes")


@TUNING_FORK.echoes("Look at the top card of any pile.")
def tuning_fork_echo(you: Player) -> None:
    look_at_a_pile(you)


@TUNING_FORK.cooperative(
    "Recycle a hand card, then draw and reveal from its epoch. Play the card if it is higher than "
    "your Active card of its color, and recycle it if not. You may go again."
)
def tuning_fork(you: Player) -> None:
    recycled = you.must("recycle", you.hand)
    while recycled:
        card = you.draw_and_reveal(recycled[0].epoch)
        if card.epoch > you.active_epoch(card.color):
            you.play(card)
        else:
            you.recycle(card)
        recycled = you.may("recycle", you.hand)
