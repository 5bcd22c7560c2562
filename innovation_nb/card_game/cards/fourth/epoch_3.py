"""The cards of epoch 3 that are new or changed in the fourth edition."""

from innovation_nb.card_game.cards.base import epoch_3 as third
from innovation_nb.card_game.cards.fourth.junk import junk_domains, junk_epoch_card
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import bearing, lacking, of_color, other_than
from innovation_nb.card_game.rules.proofs import bears

ALCHEMY = Card("Alchemy", 3, "blue", "- leaf castle castle")


@ALCHEMY.cooperative(
    "For each of your stacks that shows a castle, draw and reveal from epoch 4. If any is red, "
    "recycle them and your whole hand."
)
def alchemy(you: Player) -> None:
    drawn = [you.draw_and_reveal(4) for _ in range(you.stacks_showing("castle"))]
    if of_color("red", drawn):
        you.must("recycle", you.hand, ALL)


ALCHEMY.keep_dogma(third.ALCHEMY, 2)


COMPASS = Card("Compass", 3, "green", "- crown crown leaf")


@COMPASS.supremacy(
    "Move a non-green Active card with a leaf to the activator's Zone. Then play one of the "
    "activator's Active cards without a leaf in your Zone."
)
def compass(target: Player, activator: Player) -> None:
    leaves = bearing("leaf", other_than("green", target.active_cards()))
    target.must_give(leaves, activator, "zone")
    if card := target.choose(lacking("leaf", activator.active_cards()), "play"):
        target.play(card, owner=activator)


FEUDALISM = Card("Feudalism", 3, "purple", "- castle leaf castle")


@FEUDALISM.supremacy(
    "Give the activator a hand card with a castle. If you do, junk every available Domain."
)
def feudalism_demand(target: Player, activator: Player) -> None:
    if target.must_give(target.hand, activator, "hand", only=bears("castle")):
        junk_domains(target)


@FEUDALISM.cooperative("You may splay yellow or purple left. If you do, draw from epoch 3.")
def feudalism_splay(you: Player) -> None:
    if you.may_splay("left", ["yellow", "purple"]):
        you.draw(3)


MACHINERY = Card("Machinery", 3, "yellow", "leaf leaf - castle")
MACHINERY.keep_dogma(third.MACHINERY, 1)


@MACHINERY.cooperative("Reveal and score a hand card with a castle.")
def machinery_score(you: Player) -> None:
    if card := you.choose(you.hand, "score", only=bears("castle"), shown=True):
        you.score(card)


@MACHINERY.cooperative("You may splay red left.")
def machinery_splay(you: Player) -> None:
    you.may_splay("left", ["red"])


MEDICINE = Card("Medicine", 3, "yellow", "crown leaf leaf -")
MEDICINE.keep_dogma(third.MEDICINE, 1)


@MEDICINE.cooperative("Junk an available epoch card of epoch 3 or 4.")
def medicine(you: Player) -> None:
    junk_epoch_card(you, [3, 4])


PAPER = Card("Paper", 3, "green", "- lightbulb lightbulb crown")
PAPER.keep_dogma(third.PAPER, 1)


@PAPER.cooperative(
    "Score an Active card with a leaf. If you do, draw from epoch 4 for each of your stacks that "
    "is splayed left."
)
def paper(you: Player) -> None:
    if you.must("score", bearing("leaf", you.active_cards())):
        for _ in you.splayed("left"):
            you.draw(4)
