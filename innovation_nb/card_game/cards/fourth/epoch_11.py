"""The cards of epoch 11 that are new or changed in the fourth edition."""

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.icons import ALL_ICONS
from innovation_nb.card_game.rules.picking import bearing, highest, of_epoch, top_epoch, without

ASTROGEOLOGY = Card("Astrogeology", 11, "red", "crown - factory factory")


@ASTROGEOLOGY.cooperative(
    "Draw and reveal from epoch 11, and splay its color aslant. If that changed the splay, take "
    "all but the top 4 cards of that stack into your hand."
)
def astrogeology_splay(you: Player) -> None:
    color = you.draw_and_reveal(11).color
    if you.splay(color, "aslant"):
        for card in reversed(you.stack(color)[4:]):
            you.give(card, you, "hand")


@ASTROGEOLOGY.cooperative("If you hold 8 or more cards, you win.")
def astrogeology_win(you: Player) -> None:
    if len(you.hand) >= 8:
        you.win()


CLIMATOLOGY = Card("Climatology", 11, "blue", "leaf - leaf leaf")


@CLIMATOLOGY.supremacy(
    "The activator names an icon other than the leaf. Twice, recycle an Active card with that icon."
)
def climatology_demand(target: Player, activator: Player) -> None:
    icon = activator.name_one("Name an icon.", [each for each in ALL_ICONS if each != "leaf"])
    for _ in range(2):
        target.must("recycle", bearing(icon, target.active_cards()))


@CLIMATOLOGY.cooperative(
    "Recycle an Active card. Then recycle all your Influence cards of its epoch or higher."
)
def climatology_recycle(you: Player) -> None:
    epoch = top_epoch(you.must("recycle", you.active_cards()))
    you.must("recycle", [card for card in you.influence if card.epoch >= epoch], ALL)


ESCAPISM = Card("Escapism", 11, "purple", "avatar - avatar avatar")


@ESCAPISM.cooperative(
    "Reveal and junk a hand card. Recycle your hand cards of its epoch, draw 3 times from that "
    "epoch, and resolve the junked card's cooperative dogmas alone."
)
def escapism(you: Player) -> None:
    if card := you.choose(you.hand, "junk", shown=True):
        you.junk(card)
        you.must("recycle", of_epoch(card.epoch, you.hand), ALL)
        for _ in range(3):
            you.draw(card.epoch)
        you.resolve_solo(card)


FUSION = Card("Fusion", 11, "red", "clock clock clock -")


@FUSION.cooperative(
    "Score an Active card of epoch 11. Whenever you have scored one, go again with an epoch that "
    "is 1 or 2 lower, as you choose."
)
def fusion(you: Player) -> None:
    epoch = 11
    while you.must("score", of_epoch(epoch, you.active_cards())) and epoch > 1:
        lower = {f"go on with epoch {each}": each for each in (epoch - 1, epoch - 2)}
        epoch = lower[you.choose_option("Choose the next epoch.", list(lower))]


HYPERSONICS = Card("Hypersonics", 11, "green", "factory factory lightbulb -")


@HYPERSONICS.supremacy(
    "Recycle two Active cards of one epoch. If you do, recycle all your hand and Influence cards "
    "of that epoch or lower."
)
def hypersonics(target: Player, activator: Player) -> None:
    active = target.active_cards()
    paired = [card for card in active if len(of_epoch(card.epoch, active)) > 1]
    for first in target.must("recycle", paired):
        target.must("recycle", of_epoch(first.epoch, without(first, active)))
        held = target.hand + target.influence
        target.must("recycle", [card for card in held if card.epoch <= first.epoch], ALL)


NEAR_FIELD_COMM = Card("Near-Field Comm", 11, "yellow", "- crown avatar avatar")


@NEAR_FIELD_COMM.supremacy(
    "The activator names an epoch. Move all your Influence cards of that epoch to the activator's "
    "Influence pile."
)
def near_field_comm_demand(target: Player, activator: Player) -> None:
    target.give_all(of_epoch(activator.name_epoch(), target.influence), activator, "influence")


@NEAR_FIELD_COMM.cooperative(
    "Reveal one of your highest Influence cards, and resolve its cooperative dogmas alone."
)
def near_field_comm_solo(you: Player) -> None:
    if card := you.choose(highest(you.influence), "resolve", shown=True):
        you.resolve_solo(card)


RECLAMATION = Card("Reclamation", 11, "yellow", "crown leaf - leaf")


@RECLAMATION.cooperative(
    "Recycle the bottom 3 cards of your red stack. Draw and play from the epoch that is half the "
    "sum of theirs, rounded up. After a full 3, go again with the color of the card played."
)
def reclamation(you: Player) -> None:
    color = "red"
    while True:
        recycled = you.must("recycle", you.stack(color)[-3:], ALL)
        color = you.draw_and_play((sum(card.epoch for card in recycled) + 1) // 2).color
        if len(recycled) < 3:
            return


SOLAR_SAILING = Card("Solar Sailing", 11, "blue", "clock lightbulb lightbulb -")


@SOLAR_SAILING.cooperative(
    "Draw and play from epoch 11. Unless that stack is splayed aslant, recycle all but its top 4 "
    "cards and splay it aslant. If it then has 6 or more cards, you win."
)
def solar_sailing(you: Player) -> None:
    color = you.draw_and_play(11).color
    if you.splay_of(color) != "aslant":
        you.must("recycle", you.stack(color)[4:], ALL)
        you.splay(color, "aslant")
    if len(you.stack(color)) >= 6:
        you.win()


SPACE_TRAFFIC = Card("Space Traffic", 11, "green", "crown crown clock -")


@SPACE_TRAFFIC.cooperative(
    "Draw and archive from epoch 11. If the card just above it is of epoch 11, you lose. If not, "
    "score all but the top 5 cards of that stack, splay it aslant, and go again as long as another "
    "player has more Influence than you."
)
def space_traffic(you: Player) -> None:
    while True:
        color = you.draw_and_archive(11).color
        if of_epoch(11, you.stack(color)[-2:-1]):
            you.lose()
            return
        for card in reversed(you.stack(color)[5:]):
            you.score(card)
        you.splay(color, "aslant")
        if all(other.points <= you.points for other in you.others()):
            return


WHATABOUTISM = Card("Whataboutism", 11, "purple", "lightbulb - avatar lightbulb")


@WHATABOUTISM.supremacy(
    "Move all your Active cards with a supremacy dogma to the activator's Zone. If any moved, "
    "exchange your Influence pile with the activator's."
)
def whataboutism(target: Player, activator: Player) -> None:
    cards = [card for card in target.active_cards() if card.has_targets("fourth")]
    if target.must_give(cards, activator, "zone", ALL):
        target.exchange(target.influence, "influence", activator, activator.influence, "influence")
