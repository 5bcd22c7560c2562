"""The cards of epoch 3."""

from innovation_nb.card_game.cards.base.domains import DIPLOMACY
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import (
    bearing,
    highest,
    lacking,
    lowest,
    other_than,
    top_epoch,
)
from innovation_nb.card_game.rules.proofs import bears

ALCHEMY = Card("Alchemy", 3, "blue", "- leaf castle castle")


@ALCHEMY.cooperative(
    "For every 3 castles that you show, draw and reveal from epoch 4. If any is red, recycle them "
    "and your whole hand."
)
def alchemy_gamble(you: Player) -> None:
    drawn = [you.draw_and_reveal(4) for _ in range(you.count("castle") // 3)]
    if any(card.color == "red" for card in drawn):
        you.must("recycle", you.hand, ALL)


@ALCHEMY.cooperative("Play a hand card, then score a hand card.")
def alchemy_play_and_score(you: Player) -> None:
    you.must("play", you.hand)
    you.must("score", you.hand)


COMPASS = Card("Compass", 3, "green", "- crown crown leaf")


@COMPASS.supremacy(
    "Move a non-green Active card with a leaf to the activator's Zone. Then take one of the "
    "activator's Active cards without a leaf into your Zone."
)
def compass(target: Player, activator: Player) -> None:
    leaves = bearing("leaf", other_than("green", target.active_cards()))
    target.must_give(leaves, activator, "zone")
    if card := target.choose(lacking("leaf", activator.active_cards()), "take"):
        activator.give(card, target, "zone")


EDUCATION = Card("Education", 3, "purple", "lightbulb lightbulb lightbulb -")


@EDUCATION.cooperative(
    "You may recycle one of your highest Influence cards. If you do, draw from 2 epochs above the "
    "highest one left."
)
def education(you: Player) -> None:
    if you.may("recycle", highest(you.influence)):
        you.draw(top_epoch(you.influence) + 2)


ENGINEERING = Card("Engineering", 3, "red", "castle - lightbulb castle")


@ENGINEERING.supremacy(
    "Move all your Active cards with a castle to the activator's Influence pile."
)
def engineering_demand(target: Player, activator: Player) -> None:
    target.must_give(bearing("castle", target.active_cards()), activator, "influence", ALL)


@ENGINEERING.cooperative("You may splay red left.")
def engineering_splay(you: Player) -> None:
    you.may_splay("left", ["red"])


FEUDALISM = Card("Feudalism", 3, "purple", "- castle leaf castle")


@FEUDALISM.supremacy("Give the activator a hand card with a castle.", edition="first")
def feudalism_first(target: Player, activator: Player) -> None:
    target.must_give(target.hand, activator, "hand", only=bears("castle"))


@FEUDALISM.supremacy(
    "Give the activator a hand card with a castle. If you do, your stack of its color loses its "
    "splay.",
    edition="third",
)
def feudalism_third(target: Player, activator: Player) -> None:
    for card in target.must_give(target.hand, activator, "hand", only=bears("castle")):
        target.splay(card.color, "none")


@FEUDALISM.cooperative("You may splay yellow or purple left.")
def feudalism_splay(you: Player) -> None:
    you.may_splay("left", ["yellow", "purple"])


MACHINERY = Card("Machinery", 3, "yellow", "leaf leaf - castle")


@MACHINERY.supremacy("Exchange your whole hand with all the activator's highest hand cards.")
def machinery_demand(target: Player, activator: Player) -> None:
    target.exchange(target.hand, "hand", activator, highest(activator.hand), "hand")


@MACHINERY.cooperative("Reveal and score a hand card with a castle. You may splay red left.")
def machinery_score(you: Player) -> None:
    if card := you.choose(you.hand, "score", only=bears("castle"), shown=True):
        you.score(card)
    you.may_splay("left", ["red"])


MEDICINE = Card("Medicine", 3, "yellow", "crown leaf leaf -")


@MEDICINE.supremacy(
    "Exchange one of your highest Influence cards with one of the activator's lowest."
)
def medicine(target: Player, activator: Player) -> None:
    high = target.choose_highest(target.influence, 1)
    low = activator.choose(lowest(activator.influence), "give")
    target.exchange(high, "influence", activator, [low] if low else [], "influence")


OPTICS = Card("Optics", 3, "red", "crown crown crown -")


@OPTICS.cooperative(
    "Draw and play from epoch 3. If it has a crown, draw and score from epoch 4. If not, move an "
    "Influence card to the pile of an opponent with less Influence."
)
def optics(you: Player) -> None:
    if you.draw_and_play(3).bears("crown"):
        you.draw_and_score(4)
        return
    poorer = [other for other in you.opponents() if other.points < you.points]
    if other := you.choose_player(poorer, "Choose who gets one of your Influence cards."):
        you.must_give(you.influence, other, "influence")


PAPER = Card("Paper", 3, "green", "- lightbulb lightbulb crown")


@PAPER.cooperative("You may splay green or blue left.")
def paper_splay(you: Player) -> None:
    you.may_splay("left", ["green", "blue"])


@PAPER.cooperative("For each of your stacks that is splayed left, draw from epoch 4.")
def paper_draw(you: Player) -> None:
    for _ in you.splayed("left"):
        you.draw(4)


TRANSLATION = Card("Translation", 3, "blue", "- crown crown crown")


@TRANSLATION.cooperative("You may play your whole Influence pile: all of it or none.")
def translation_play(you: Player) -> None:
    if you.influence and you.agrees("Play your whole Influence pile?"):
        you.must("play", you.influence, ALL)


@TRANSLATION.cooperative("If all your Active cards have a crown, dominate Diplomacy.")
def translation_domain(you: Player) -> None:
    if not lacking("crown", you.active_cards()):
        you.dominate(DIPLOMACY)
