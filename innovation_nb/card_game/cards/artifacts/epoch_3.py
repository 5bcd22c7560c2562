"""The Artifacts of epoch 3."""

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.icons import COLORS
from innovation_nb.card_game.rules.picking import in_order
from innovation_nb.card_game.rules.proofs import has_any

ALONG_THE_RIVER_DURING_THE_QINGMING_FESTIVAL = Card(
    "Along the River during the Qingming Festival", 3, "yellow", "crown crown crown -", "artifacts"
)


@ALONG_THE_RIVER_DURING_THE_QINGMING_FESTIVAL.cooperative(
    "Draw and reveal from epoch 4. Archive a yellow card, or score a purple one; keep any other "
    "and go again."
)
def along_the_river_during_the_qingming_festival(you: Player) -> None:
    card = you.draw_and_reveal(4)
    while card.color not in ("yellow", "purple"):
        card = you.draw_and_reveal(4)
    you.must("archive" if card.color == "yellow" else "score", [card])


BEAUVAIS_CATHEDRAL_CLOCK = Card(
    "Beauvais Cathedral Clock", 3, "green", "crown crown - crown", "artifacts"
)


@BEAUVAIS_CATHEDRAL_CLOCK.cooperative("Draw and reveal from epoch 4, and splay its color right.")
def beauvais_cathedral_clock(you: Player) -> None:
    you.splay(you.draw_and_reveal(4).color, "right")


CHARTER_OF_LIBERTIES = Card(
    "Charter of Liberties", 3, "blue", "lightbulb lightbulb - castle", "artifacts"
)


@CHARTER_OF_LIBERTIES.cooperative(
    "Archive a hand card, and splay its color left. Then resolve alone the cooperative dogmas of "
    "the Active card of a splayed stack in any Zone."
)
def charter_of_liberties(you: Player) -> None:
    for card in you.must("archive", you.hand):
        you.splay(card.color, "left")
        cards = [p.stack(color)[0] for p in you.everyone() for color in p.splayed_colors()]
        if chosen := you.choose(cards, "resolve"):
            you.resolve_solo(chosen)


DUNHUANG_STAR_CHART = Card(
    "Dunhuang Star Chart", 3, "blue", "lightbulb lightbulb - lightbulb", "artifacts"
)


@DUNHUANG_STAR_CHART.cooperative(
    "Recycle your whole hand. Draw from the epoch equal to the number of those cards."
)
def dunhuang_star_chart(you: Player) -> None:
    you.draw(len(you.must("recycle", you.hand, ALL)))


EXCALIBUR = Card("Excalibur", 3, "red", "crown - castle castle", "artifacts")


@EXCALIBUR.compel(
    "Move to the activator's Zone an Active card that is higher than their Active card of its "
    "color."
)
def excalibur(target: Player, activator: Player) -> None:
    cards = [c for c in target.active_cards() if c.epoch > activator.active_epoch(c.color)]
    target.must_give(cards, activator, "zone")


MJOLNIR_AMULET = Card("Mjolnir Amulet", 3, "red", "- castle castle lightbulb", "artifacts")


@MJOLNIR_AMULET.compel("Move one of your stacks, whole, to the activator's Influence pile.")
def mjolnir_amulet(target: Player, activator: Player) -> None:
    if color := target.choose_color("Choose the stack to give up.", target.colors()):
        for card in target.stack(color):
            target.give(card, activator, "influence")


MOYLOUGH_BELT_SHRINE = Card(
    "Moylough Belt Shrine", 3, "yellow", "castle leaf - castle", "artifacts"
)


@MOYLOUGH_BELT_SHRINE.compel(
    "Reveal your hand. The activator takes one of those cards into their Zone."
)
def moylough_belt_shrine(target: Player, activator: Player) -> None:
    target.reveal_all(target.hand)
    if card := activator.choose(in_order(target.hand), "take"):
        target.give(card, activator, "zone")


NECRONOMICON = Card("Necronomicon", 3, "purple", "- leaf leaf leaf", "artifacts")


@NECRONOMICON.cooperative(
    "Draw and reveal from epoch 3. If it is yellow, recycle your whole hand; if green, your stacks "
    "lose their splays; if red, recycle your whole Influence pile; if blue, draw from epoch 9."
)
def necronomicon(you: Player) -> None:
    color = you.draw_and_reveal(3).color
    if color == "yellow":
        you.must("recycle", you.hand, ALL)
    elif color == "green":
        for each in COLORS:
            you.splay(each, "none")
    elif color == "red":
        you.must("recycle", you.influence, ALL)
    elif color == "blue":
        you.draw(9)


PHILOSOPHERS_STONE = Card("Philosopher's Stone", 3, "green", "crown crown crown -", "artifacts")


@PHILOSOPHERS_STONE.cooperative("Recycle a hand card. Score as many hand cards as its epoch.")
def philosophers_stone(you: Player) -> None:
    for card in you.must("recycle", you.hand):
        you.must("score", you.hand, card.epoch)


SHROUD_OF_TURIN = Card("Shroud of Turin", 3, "purple", "leaf - leaf leaf", "artifacts")


@SHROUD_OF_TURIN.cooperative(
    "Reveal and recycle a hand card. Recycle your Active card of its color, then reveal and "
    "recycle an Influence card of that color. After all three, dominate any available epoch card, "
    "without qualifying."
)
def shroud_of_turin(you: Player) -> None:
    if shown := you.choose(you.hand, "recycle", shown=True):
        you.recycle(shown)
        active = you.must("recycle", you.stack(shown.color)[:1])
        if card := you.choose(you.influence, "recycle", only=has_any([shown.color]), shown=True):
            you.recycle(card)
            if active:
                you.dominate_any()
