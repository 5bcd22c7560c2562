"""The cards of epoch 1."""

from innovation_nb.card_game.cards.base.domains import TECHNOLOGY
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import bearing, highest, lowest, of_epoch
from innovation_nb.card_game.rules.proofs import bears

AGRICULTURE = Card("Agriculture", 1, "yellow", "- leaf leaf leaf")


@AGRICULTURE.cooperative(
    "You may recycle a hand card. If you do, draw and score a card one epoch above it."
)
def agriculture(you: Player) -> None:
    if card := you.may_choose(you.hand, "recycle"):
        you.recycle(card)
        you.draw_and_score(card.epoch + 1)


ARCHERY = Card("Archery", 1, "red", "castle lightbulb - castle")


@ARCHERY.supremacy("Draw from epoch 1, then give the activator one of your highest hand cards.")
def archery(target: Player, activator: Player) -> None:
    target.draw(1)
    target.must_give(highest(target.hand), activator, "hand")


CITY_STATES = Card("City States", 1, "purple", "- crown crown castle")


@CITY_STATES.supremacy(
    "If you show 4 or more castles, move an Active card with a castle to the activator's Zone. If "
    "one moved, draw from epoch 1."
)
def city_states(target: Player, activator: Player) -> None:
    castles = bearing("castle", target.active_cards())
    if target.count("castle") >= 4 and target.must_give(castles, activator, "zone"):
        target.draw(1)


CLOTHING = Card("Clothing", 1, "green", "- crown leaf leaf")


@CLOTHING.cooperative("Play a hand card of a color that your Zone lacks.")
def clothing_new_color(you: Player) -> None:
    if len(you.colors()) < 5:
        you.must("play", you.hand, only=lambda card: not you.stack(card.color))


@CLOTHING.cooperative(
    "For each color in your Zone that no opponent has, draw and score from epoch 1."
)
def clothing_reward(you: Player) -> None:
    opponents = you.opponents()
    for color in you.colors():
        if not any(opponent.stack(color) for opponent in opponents):
            you.draw_and_score(1)


CODE_OF_LAWS = Card("Code of Laws", 1, "purple", "- crown crown leaf")


@CODE_OF_LAWS.cooperative(
    "You may archive a hand card of a color that your Zone has. If you do, you may splay that "
    "color left."
)
def code_of_laws(you: Player) -> None:
    if card := you.may_choose(you.hand, "archive", only=lambda card: bool(you.stack(card.color))):
        you.archive(card)
        you.may_splay("left", [card.color])


DOMESTICATION = Card("Domestication", 1, "yellow", "castle crown - castle")


@DOMESTICATION.cooperative("Play one of your lowest hand cards. Then draw from epoch 1.")
def domestication(you: Player) -> None:
    you.must("play", lowest(you.hand))
    you.draw(1)


MASONRY = Card("Masonry", 1, "yellow", "castle - castle castle")


@MASONRY.cooperative(
    "You may play any number of hand cards with a castle. Playing 4 or more dominates Technology."
)
def masonry(you: Player) -> None:
    if len(you.may("play", you.hand, up_to=ALL, only=bears("castle"))) >= 4:
        you.dominate(TECHNOLOGY)


METALWORKING = Card("Metalworking", 1, "red", "castle castle - castle")


@METALWORKING.cooperative(
    "Draw and reveal from epoch 1. Score a card with a castle and go again; keep the first "
    "without one."
)
def metalworking(you: Player) -> None:
    while (card := you.draw_and_reveal(1)).bears("castle"):
        you.score(card)


MYSTICISM = Card("Mysticism", 1, "purple", "- castle castle castle")


@MYSTICISM.cooperative(
    "Draw and reveal from epoch 1. If your Zone has that color, play the card and draw from epoch "
    "1."
)
def mysticism(you: Player) -> None:
    card = you.draw_and_reveal(1)
    if you.stack(card.color):
        you.play(card)
        you.draw(1)


OARS = Card("Oars", 1, "red", "castle crown - castle")


@OARS.supremacy(
    "Move a hand card with a crown to the activator's Influence pile. If one moved, draw from "
    "epoch 1.",
    edition="first",
)
def oars_first(target: Player, activator: Player) -> None:
    if target.must_give(target.hand, activator, "influence", only=bears("crown")):
        target.draw(1)


@OARS.supremacy(
    "As long as you hold a card with a crown, move one to the activator's Influence pile and draw "
    "from epoch 1.",
    edition="third",
)
def oars_third(target: Player, activator: Player) -> None:
    while target.must_give(target.hand, activator, "influence", only=bears("crown")):
        target.draw(1)


@OARS.cooperative("If no target gave up a card, draw from epoch 1.")
def oars_draw(you: Player) -> None:
    if not you.game.supremacy_worked:
        you.draw(1)


POTTERY = Card("Pottery", 1, "blue", "- leaf leaf leaf")


@POTTERY.cooperative(
    "You may recycle up to 3 hand cards. If you do, draw and score from the epoch equal to their "
    "number."
)
def pottery_score(you: Player) -> None:
    if recycled := you.may("recycle", you.hand, up_to=3):
        you.draw_and_score(len(recycled))


@POTTERY.cooperative("Draw from epoch 1.")
def pottery_draw(you: Player) -> None:
    you.draw(1)


SAILING = Card("Sailing", 1, "green", "crown crown - leaf")


@SAILING.cooperative("Draw and play from epoch 1.")
def sailing(you: Player) -> None:
    you.draw_and_play(1)


THE_WHEEL = Card("The Wheel", 1, "green", "- castle castle castle")


@THE_WHEEL.cooperative("Draw twice from epoch 1.")
def the_wheel(you: Player) -> None:
    you.draw(1)
    you.draw(1)


TOOLS = Card("Tools", 1, "blue", "- lightbulb lightbulb castle")


@TOOLS.cooperative(
    "You may recycle 3 hand cards, or all if you hold fewer. For a full 3, draw and play from "
    "epoch 3."
)
def tools_three_for_one(you: Player) -> None:
    if you.may("recycle", you.hand) and len(you.must("recycle", you.hand, 2)) == 2:
        you.draw_and_play(3)


@TOOLS.cooperative("You may recycle an epoch 3 hand card. If you do, draw 3 times from epoch 1.")
def tools_one_for_three(you: Player) -> None:
    if you.may("recycle", of_epoch(3, you.hand)):
        for _ in range(3):
            you.draw(1)


WRITING = Card("Writing", 1, "blue", "- lightbulb lightbulb crown")


@WRITING.cooperative("Draw from epoch 2.")
def writing(you: Player) -> None:
    you.draw(2)
