"""The Echoes cards of epoch 6."""

from innovation_nb.card_game.cards.echoes.hooks import HERITAGE
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import (
    different_epochs,
    epochs_of,
    lowest,
    of_color,
    of_epoch,
    top_epoch,
)
from innovation_nb.card_game.rules.proofs import has_any

BIFOCALS = Card("Bifocals", 6, "blue", "echo - crown crown", "echoes")


@BIFOCALS.echoes("Draw and foreshadow from any epoch.")
def bifocals_echo(you: Player) -> None:
    you.draw_and_foreshadow(you.name_epoch())


@BIFOCALS.cooperative(
    "You may recycle a forecast card. If you do, draw and foreshadow from its epoch."
)
def bifocals_swap(you: Player) -> None:
    for card in you.may("recycle", you.forecast):
        you.draw_and_foreshadow(card.epoch)


@BIFOCALS.cooperative("You may splay green right.")
def bifocals_splay(you: Player) -> None:
    you.may_splay("right", ["green"])


DENTURES = Card("Dentures", 6, "yellow", "echo factory factory -", "echoes")


@DENTURES.echoes("Draw and archive from epoch 6.")
def dentures_echo(you: Player) -> None:
    you.remembered("Dentures").append(you.draw_and_archive(6))


@DENTURES.cooperative(
    "Score the top 2 cards, but never the bottom one, of the stack that you last archived under "
    "for Dentures. If there are none to score, draw and archive from epoch 6, and go again."
)
def dentures_score(you: Player) -> None:
    archived = you.remembered("Dentures")
    while not archived or len(you.stack(archived[-1].color)) < 2:
        archived.append(you.draw_and_archive(6))
    for card in you.stack(archived[-1].color)[:-1][:2]:
        you.score(card)


@DENTURES.cooperative("You may splay blue right.")
def dentures_splay(you: Player) -> None:
    you.may_splay("right", ["blue"])


HOT_AIR_BALLOON = Card("Hot Air Balloon", 6, "green", "lightbulb echo - bonus_7", "echoes")


@HOT_AIR_BALLOON.echoes("Draw and score from epoch 7.")
def hot_air_balloon_echo(you: Player) -> None:
    you.draw_and_score(7)


@HOT_AIR_BALLOON.cooperative(
    "You may dominate another player's Active card, if you qualify and they hold a Domination of "
    "its epoch. If you do, move your Active green card to their Zone. If not, draw and play from "
    "epoch 7."
)
def hot_air_balloon(you: Player) -> None:
    cards = [
        card
        for other in you.others()
        for card in other.active_cards()
        if you.qualifies(card.epoch) and of_epoch(card.epoch, other.dominated_cards())
    ]
    if card := you.may_choose(cards, "dominate"):
        owner = you.game.owner(card)
        you.dominate_card(card, owner)
        you.must_give(you.stack("green")[:1], owner, "zone")
    else:
        you.draw_and_play(7)


INDIAN_CLUBS = Card("Indian Clubs", 6, "purple", "- leaf bonus_6 leaf", "echoes")


@INDIAN_CLUBS.supremacy("Recycle 2 Influence cards.")
def indian_clubs_demand(target: Player, activator: Player) -> None:
    target.must("recycle", target.influence, 2)


@INDIAN_CLUBS.cooperative(
    "For each different epoch in your Influence pile, score a hand card of that epoch."
)
def indian_clubs(you: Player) -> None:
    for epoch in epochs_of(you.influence):
        you.must("score", of_epoch(epoch, you.hand))


KALEIDOSCOPE = Card("Kaleidoscope", 6, "purple", "bonus_6 lightbulb - lightbulb", "echoes")


@KALEIDOSCOPE.cooperative("Draw and play from epoch 7. You may splay that color right.")
def kaleidoscope(you: Player) -> None:
    you.may_splay("right", [you.draw_and_play(7).color])


LOOM = Card("Loom", 6, "red", "factory bonus_6 - echo", "echoes")


@LOOM.echoes("Score one of your lowest Active cards.")
def loom_echo(you: Player) -> None:
    you.must("score", lowest(you.active_cards()))


@LOOM.cooperative(
    "You may recycle 2 Influence cards of different epochs. If you do, draw and archive 3 times "
    "from epoch 6."
)
def loom_archive(you: Player) -> None:
    for first in you.may("recycle", you.influence if different_epochs(you.influence) > 1 else []):
        you.must("recycle", [card for card in you.influence if card.epoch != first.epoch])
        for _ in range(3):
            you.draw_and_archive(6)


@LOOM.cooperative("If one of your stacks shows 5 or more pictures, dominate Heritage.")
def loom_domain(you: Player) -> None:
    if you.most_in_a_stack("picture") >= 5:
        you.dominate(HERITAGE)


MORPHINE = Card("Morphine", 6, "yellow", "lightbulb - bonus_7 echo", "echoes")


@MORPHINE.echoes("Score a hand card of an odd epoch.")
def morphine_echo(you: Player) -> None:
    you.must("score", [card for card in you.hand if card.epoch % 2])


@MORPHINE.supremacy("Recycle all your hand cards of odd epochs. Then draw from epoch 6.")
def morphine_demand(target: Player, activator: Player) -> None:
    recycled = target.must("recycle", [card for card in target.hand if card.epoch % 2], ALL)
    target.remembered("Morphine").extend(recycled)
    target.draw(6)


@MORPHINE.cooperative(
    "If any target recycled a card, draw from one epoch above the highest of those cards."
)
def morphine_draw(you: Player) -> None:
    if recycled := [card for player in you.game.players for card in player.remembered("Morphine")]:
        you.draw(top_epoch(recycled) + 1)


@MORPHINE.cooperative("You may splay red right.")
def morphine_splay(you: Player) -> None:
    you.may_splay("right", ["red"])


SHRAPNEL = Card("Shrapnel", 6, "red", "factory factory factory -", "echoes")


@SHRAPNEL.supremacy(
    "Draw and archive from epoch 6. Move the top 2 cards of that stack to the activator's "
    "Influence pile. Then move the activator's bottom card of that color to yours."
)
def shrapnel(target: Player, activator: Player) -> None:
    color = target.draw_and_archive(6).color
    for card in target.stack(color)[:2]:
        target.give(card, activator, "influence")
    for card in activator.stack(color)[-1:]:
        activator.give(card, target, "influence")


STEAMBOAT = Card("Steamboat", 6, "green", "- bonus_6 crown crown", "echoes")


@STEAMBOAT.supremacy(
    "Draw and reveal from epoch 6. If it is blue or yellow, give the activator your whole hand. If "
    "it is red or green, move 2 Influence cards to the activator's Influence pile."
)
def steamboat(target: Player, activator: Player) -> None:
    color = target.draw_and_reveal(6).color
    if color in ("blue", "yellow"):
        target.give_all(target.hand, activator, "hand")
    elif color in ("red", "green"):
        target.must_give(target.influence, activator, "influence", 2)


STETHOSCOPE = Card("Stethoscope", 6, "blue", "lightbulb echo lightbulb -", "echoes")


@STETHOSCOPE.echoes("Play a blue or yellow hand card.")
def stethoscope_echo(you: Player) -> None:
    played = you.must("play", you.hand, only=has_any(["blue", "yellow"]))
    you.remembered("Stethoscope").extend(played)


@STETHOSCOPE.cooperative(
    "Draw from epoch 7. If you played a blue card with this echo, draw from epoch 8."
)
def stethoscope_draw(you: Player) -> None:
    you.draw(7)
    if of_color("blue", you.remembered("Stethoscope")):
        you.draw(8)


@STETHOSCOPE.cooperative("You may splay yellow right.")
def stethoscope_splay(you: Player) -> None:
    you.may_splay("right", ["yellow"])
