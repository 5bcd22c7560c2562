"""The Artifacts of epoch 8."""

from innovation_nb.card_game.cards.artifacts.hooks import borrow
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import (
    bearing,
    epochs_of,
    highest,
    of_color,
    of_epoch,
    other_than,
    top_epoch,
)

WORLD_CUP_FINAL_BALL = Card(
    "'30 World Cup Final Ball", 8, "purple", "leaf leaf clock -", "artifacts"
)


@WORLD_CUP_FINAL_BALL.compel("Recycle one of your Dominations, other than a Domain or a relic.")
def world_cup_final_ball_compel(target: Player, activator: Player) -> None:
    held = [card for card in target.dominated_cards() if not card.is_relic]
    if card := target.choose_face_down(target, held, "recycle"):
        target.recycle(card)


@WORLD_CUP_FINAL_BALL.cooperative(
    "Draw and reveal from epoch 8. If one player alone has the highest Active card of its color, "
    "they dominate the drawn card without qualifying, and you go again."
)
def world_cup_final_ball(you: Player) -> None:
    while True:
        card = you.draw_and_reveal(8)
        best = highest(of_color(card.color, you.game.active_cards()))
        if len(best) != 1:
            return
        you.game.owner(best[0]).dominate_card(card, you)


BATTLESHIP_BISMARCK = Card(
    "Battleship Bismarck", 8, "red", "- factory factory factory", "artifacts"
)


@BATTLESHIP_BISMARCK.compel("Draw and reveal from epoch 8. Recycle your whole stack of its color.")
def battleship_bismarck(target: Player, activator: Player) -> None:
    target.must("recycle", target.stack(target.draw_and_reveal(8).color), ALL)


BATTLESHIP_YAMATO = Card("Battleship Yamato", 8, "red", "blank - blank blank", "artifacts")
BATTLESHIP_YAMATO.change_epoch_in_zone(11)


EARHARTS_LOCKHEED_ELECTRA_10E = Card(
    "Earhart's Lockheed Electra 10E", 8, "blue", "clock - clock clock", "artifacts"
)


@EARHARTS_LOCKHEED_ELECTRA_10E.cooperative(
    "For each epoch from 8 down to 1, recycle an Active card of it. After 8 cards, you win. After "
    "fewer, dominate any available epoch card, without qualifying."
)
def earharts_lockheed_electra_10e(you: Player) -> None:
    recycled: list[Card] = []
    for epoch in range(8, 0, -1):
        recycled += you.must("recycle", of_epoch(epoch, you.active_cards()))
    if len(recycled) == 8:
        you.win()
    you.dominate_any()


GARLANDS_RUBY_SLIPPERS = Card(
    "Garland's Ruby Slippers", 8, "purple", "- clock clock clock", "artifacts"
)


@GARLANDS_RUBY_SLIPPERS.cooperative(
    "Play an epoch 8 hand card. If it has no dogmas, you win. If it has, borrow it."
)
def garlands_ruby_slippers(you: Player) -> None:
    for card in you.must("play", of_epoch(8, you.hand)):
        if not card.dogmas[you.game.rules.edition]:
            you.win()
        borrow(you, card, "Garland's Ruby Slippers")


MEIJI_MURA_STAMP_VENDING_MACHINE = Card(
    "Meiji-Mura Stamp Vending Machine", 8, "green", "leaf crown - crown", "artifacts"
)


@MEIJI_MURA_STAMP_VENDING_MACHINE.cooperative(
    "Recycle a hand card. Draw and score 3 times from its epoch."
)
def meiji_mura_stamp_vending_machine(you: Player) -> None:
    epoch = top_epoch(you.must("recycle", you.hand))
    for _ in range(3):
        you.draw_and_score(epoch)


OCEAN_LINER_TITANIC = Card("Ocean Liner Titanic", 8, "green", "crown factory crown -", "artifacts")


@OCEAN_LINER_TITANIC.cooperative("Score the bottom card of each of your stacks.")
def ocean_liner_titanic(you: Player) -> None:
    for color in you.colors():
        you.score(you.stack(color)[-1])


PARNELL_PITCH_DROP = Card(
    "Parnell Pitch Drop", 8, "blue", "lightbulb lightbulb lightbulb -", "artifacts"
)


@PARNELL_PITCH_DROP.cooperative(
    "Draw and play from one epoch above your highest Active card. If it has three clocks, you win."
)
def parnell_pitch_drop(you: Player) -> None:
    if you.draw_and_play(you.epoch() + 1).count("clock") == 3:
        you.win()


PLUSH_BEWEGLICH_ROD_BEAR = Card(
    "Plush Beweglich Rod Bear", 8, "yellow", "leaf leaf leaf -", "artifacts"
)


@PLUSH_BEWEGLICH_ROD_BEAR.cooperative(
    "Name an epoch. Splay up each of your stacks whose Active card is of it. Then recycle its "
    "cards from every Influence pile."
)
def plush_beweglich_rod_bear(you: Player) -> None:
    epoch = you.name_epoch([*you.game.rules.box.epochs, *epochs_of(you.active_cards())])
    for card in of_epoch(epoch, you.active_cards()):
        you.splay(card.color, "up")
    you.recycle_from_every_influence_pile(epoch)


TIME = Card("Time", 8, "yellow", "- clock clock lightbulb", "artifacts")


@TIME.compel(
    "As long as you have a non-yellow Active card with a clock, move one to the activator's Zone."
)
def time(target: Player, activator: Player) -> None:
    while cards := bearing("clock", other_than("yellow", target.active_cards())):
        target.must_give(cards, activator, "zone")
