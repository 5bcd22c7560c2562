"""The Artifacts of epoch 7."""

from innovation_nb.card_game.cards.artifacts.hooks import borrow
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import highest, of_color, of_epoch, top_epoch, without
from innovation_nb.card_game.rules.proofs import has_any

COLT_PATERSON_REVOLVER = Card(
    "Colt Paterson Revolver", 7, "yellow", "factory - factory crown", "artifacts"
)


@COLT_PATERSON_REVOLVER.compel(
    "Reveal your hand, then draw from epoch 7. If you hold another card of its color, recycle your "
    "whole hand and your whole Influence pile."
)
def colt_paterson_revolver(target: Player, activator: Player) -> None:
    held = target.hand
    target.reveal_all(held)
    if not held:
        target.draw(7)
    elif of_color(target.draw_and_reveal(7).color, held):
        target.must("recycle", target.hand, ALL)
        target.must("recycle", target.influence, ALL)


CORVETTE_CHALLENGER = Card("Corvette Challenger", 7, "blue", "leaf lightbulb - leaf", "artifacts")


@CORVETTE_CHALLENGER.cooperative(
    "Draw and archive from epoch 8, and splay that color up. Draw and score from the epoch equal "
    "to that stack's number of visible cards."
)
def corvette_challenger(you: Player) -> None:
    color = you.draw_and_archive(8).color
    you.splay(color, "up")
    you.draw_and_score(you.visible_cards(color))


HANSEN_WRITING_BALL = Card("Hansen Writing Ball", 7, "green", "clock leaf clock -", "artifacts")


@HANSEN_WRITING_BALL.compel(
    "Draw 4 times from epoch 7. Play a blue hand card, then give the activator your whole hand."
)
def hansen_writing_ball_compel(target: Player, activator: Player) -> None:
    for _ in range(4):
        target.draw(7)
    target.must("play", target.hand, only=has_any(["blue"]))
    target.give_all(target.hand, activator, "hand")


@HANSEN_WRITING_BALL.cooperative(
    "Draw and reveal from epoch 7. Archive a card without a clock and go again; keep the first "
    "with one."
)
def hansen_writing_ball(you: Player) -> None:
    while not (card := you.draw_and_reveal(7)).bears("clock"):
        you.archive(card)


INTERNATIONAL_PROTOTYPE_METRE_BAR = Card(
    "International Prototype Metre Bar", 7, "green", "crown - crown factory", "artifacts"
)


@INTERNATIONAL_PROTOTYPE_METRE_BAR.cooperative(
    "Draw and play from any epoch, and splay that color up. If the stack has as many visible cards "
    "as that card's epoch, you win. If not, recycle the card."
)
def international_prototype_metre_bar(you: Player) -> None:
    card = you.draw_and_play(you.name_epoch())
    you.splay(card.color, "up")
    if you.visible_cards(card.color) == card.epoch:
        you.win()
    you.recycle(card)


JEDLIKS_ELECTROMAGNETIC_SELF_ROTOR = Card(
    "Jedlik's Electromagnetic Self-Rotor", 7, "red", "- clock lightbulb lightbulb", "artifacts"
)


@JEDLIKS_ELECTROMAGNETIC_SELF_ROTOR.cooperative(
    "Draw and score from epoch 8, then draw and play from epoch 8. Dominate an available epoch 8 "
    "card, without qualifying."
)
def jedliks_electromagnetic_self_rotor(you: Player) -> None:
    you.draw_and_score(8)
    you.draw_and_play(8)
    you.dominate_epoch(8)


PERIODIC_TABLE = Card("Periodic Table", 7, "blue", "lightbulb - lightbulb lightbulb", "artifacts")


@PERIODIC_TABLE.cooperative(
    "Pick two of your Active cards of one epoch, and draw and play from the epoch above them. If "
    "that covers one of the two, go again."
)
def periodic_table(you: Player) -> None:
    while True:
        active = you.active_cards()
        first = you.choose([c for c in active if len(of_epoch(c.epoch, active)) > 1], "pick")
        second = first and you.choose(of_epoch(first.epoch, without(first, active)), "pick")
        if not (first and second):
            return
        if you.draw_and_play(first.epoch + 1).color not in (first.color, second.color):
            return


ROUNDHAY_GARDEN_SCENE = Card("Roundhay Garden Scene", 7, "purple", "leaf leaf leaf -", "artifacts")


@ROUNDHAY_GARDEN_SCENE.cooperative(
    "Play one of your highest Influence cards. Draw and score twice from its epoch, then borrow "
    "the played card."
)
def roundhay_garden_scene(you: Player) -> None:
    played = [card.in_zone for card in you.must("play", highest(you.influence))]
    you.draw_and_score(top_epoch(played))
    you.draw_and_score(top_epoch(played))
    for card in played:
        borrow(you, card, "Roundhay Garden Scene")


SINGER_MODEL_27 = Card("Singer Model 27", 7, "yellow", "- factory clock clock", "artifacts")


@SINGER_MODEL_27.cooperative(
    "Archive a hand card. Splay its color up, then archive all your Influence cards of that color."
)
def singer_model_27(you: Player) -> None:
    for card in you.must("archive", you.hand):
        you.splay(card.color, "up")
        you.show_influence()
        you.must("archive", of_color(card.color, you.influence), ALL)


SUBMARINE_H_L_HUNLEY = Card(
    "Submarine H. L. Hunley", 7, "red", "factory factory factory -", "artifacts"
)


@SUBMARINE_H_L_HUNLEY.compel(
    "Draw and play from epoch 7, then reveal the bottom card of that stack. If that is of epoch 1, "
    "recycle the whole stack."
)
def submarine_h_l_hunley(target: Player, activator: Player) -> None:
    stack = target.stack(target.draw_and_play(7).color)
    target.reveal(stack[-1])
    if stack[-1].epoch == 1:
        target.must("recycle", stack, ALL)


THE_COMMUNIST_MANIFESTO = Card(
    "The Communist Manifesto", 7, "purple", "crown crown - leaf", "artifacts"
)


@THE_COMMUNIST_MANIFESTO.cooperative(
    "Draw and reveal a card from epoch 7 for each player, and move one to each player's Zone. "
    "Resolve alone the cooperative dogmas of the one in yours."
)
def the_communist_manifesto(you: Player) -> None:
    players = you.everyone()
    drawn = [you.draw_and_reveal(7) for _ in players]
    mine = drawn[0]
    while player := you.choose_player(players, "Choose who gets the next card."):
        players.remove(player)
        for card in you.must_give(drawn, player, "zone"):
            drawn = without(card, drawn)
            mine = card if player is you else mine
    you.resolve_solo(mine)
