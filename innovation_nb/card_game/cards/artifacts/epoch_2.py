"""The Artifacts of epoch 2."""

from innovation_nb.card_game.cards.artifacts.verbs import name_a_set, this_card
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.picking import bearing, lacking, of_color, other_than, without
from innovation_nb.card_game.rules.proofs import lacks

BABYLONIAN_CHRONICLES = Card(
    "Babylonian Chronicles", 2, "red", "- castle castle castle", "artifacts"
)


@BABYLONIAN_CHRONICLES.compel("Move a non-red Active card with a castle to the activator's Zone.")
def babylonian_chronicles_compel(target: Player, activator: Player) -> None:
    target.must_give(bearing("castle", other_than("red", target.active_cards())), activator, "zone")


@BABYLONIAN_CHRONICLES.cooperative("Draw and score from epoch 3.")
def babylonian_chronicles(you: Player) -> None:
    you.draw_and_score(3)


BAGHDAD_BATTERY = Card("Baghdad Battery", 2, "green", "crown lightbulb - crown", "artifacts")


@BAGHDAD_BATTERY.cooperative(
    "Play 2 hand cards. If they are of one color and of two sets, draw and score 5 times from "
    "epoch 2."
)
def baghdad_battery(you: Player) -> None:
    played = you.must("play", you.hand, 2)
    if len({card.color for card in played}) == 1 and len({card.set for card in played}) == 2:
        for _ in range(5):
            you.draw_and_score(2)


CHRONICLE_OF_ZUO = Card("Chronicle of Zuo", 2, "red", "crown - lightbulb lightbulb", "artifacts")


@CHRONICLE_OF_ZUO.cooperative(
    "If nobody shows fewer castles than you, draw from epoch 2; likewise for crowns from epoch 3, "
    "and for lightbulbs from epoch 4."
)
def chronicle_of_zuo(you: Player) -> None:
    for icon, epoch in (("castle", 2), ("crown", 3), ("lightbulb", 4)):
        if all(other.count(icon) >= you.count(icon) for other in you.others()):
            you.draw(epoch)


CYRUS_CYLINDER = Card("Cyrus Cylinder", 2, "purple", "- lightbulb lightbulb castle", "artifacts")


@CYRUS_CYLINDER.cooperative(
    "Resolve alone the cooperative dogmas of another Active purple card in any Zone. Then splay "
    "any one stack in any Zone left."
)
def cyrus_cylinder(you: Player) -> None:
    game, itself = you.game, this_card(you, "Cyrus Cylinder")
    cards = [card for card in of_color("purple", game.active_cards()) if card.name != itself]
    if card := you.choose(cards, "resolve"):
        you.resolve_solo(card)
    if card := you.choose(game.active_cards(), "pick"):
        you.splay(card.color, "left", game.owner(card))


DEAD_SEA_SCROLLS = Card("Dead Sea Scrolls", 2, "purple", "- castle lightbulb castle", "artifacts")


@DEAD_SEA_SCROLLS.cooperative("Draw an Artifact of the epoch of your highest Active card.")
def dead_sea_scrolls(you: Player) -> None:
    you.draw(you.epoch(), of_set="artifacts")


HOLY_GRAIL = Card("Holy Grail", 2, "yellow", "leaf - crown leaf", "artifacts")


@HOLY_GRAIL.cooperative(
    "Recycle a hand card. Dominate an available epoch card of its epoch, without qualifying."
)
def holy_grail(you: Player) -> None:
    for card in you.must("recycle", you.hand):
        you.dominate_epoch(card.epoch)


HOLY_LANCE = Card("Holy Lance", 2, "green", "castle leaf - castle", "artifacts")


@HOLY_LANCE.compel("Move an Active Artifact to the activator's Zone.")
def holy_lance_compel(target: Player, activator: Player) -> None:
    artifacts = [card for card in target.active_cards() if card.set == "artifacts"]
    target.must_give(artifacts, activator, "zone")


@HOLY_LANCE.cooperative("If Holy Grail is one of your Active cards, you win.")
def holy_lance(you: Player) -> None:
    if any(card.name == "Holy Grail" for card in you.active_cards()):
        you.win()


ROSETTA_STONE = Card("Rosetta Stone", 2, "blue", "castle castle castle -", "artifacts")


@ROSETTA_STONE.cooperative(
    "Draw twice from epoch 2, in a set that you name. Play one of the two, and move the other to "
    "an opponent's Zone."
)
def rosetta_stone(you: Player) -> None:
    of_set = name_a_set(you)
    drawn = [you.draw(2, of_set=of_set), you.draw(2, of_set=of_set)]
    for card in you.must("play", drawn):
        if other := you.choose_player(you.opponents(), "Choose who gets the other card."):
            you.must_give(without(card, drawn), other, "zone")


SEIKILOS_EPITAPH = Card("Seikilos Epitaph", 2, "blue", "leaf leaf leaf -", "artifacts")


@SEIKILOS_EPITAPH.cooperative(
    "Draw and play from epoch 3. Play the bottom card of that stack, and resolve its cooperative "
    "dogmas alone."
)
def seikilos_epitaph(you: Player) -> None:
    you.resolve_solo(you.play_bottom_card(you.draw_and_play(3).color))


TERRACOTTA_ARMY = Card("Terracotta Army", 2, "yellow", "crown crown crown -", "artifacts")


@TERRACOTTA_ARMY.compel("Recycle an Active card without a castle.")
def terracotta_army_compel(target: Player, activator: Player) -> None:
    target.must("recycle", lacking("castle", target.active_cards()))


@TERRACOTTA_ARMY.cooperative("Score a hand card without a castle.")
def terracotta_army(you: Player) -> None:
    you.must("score", you.hand, only=lacks("castle"))
