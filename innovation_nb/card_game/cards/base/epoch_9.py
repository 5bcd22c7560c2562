"""The cards of epoch 9."""

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import highest, lacking

COLLABORATION = Card("Collaboration", 9, "green", "- crown clock crown")


@COLLABORATION.supremacy(
    "Draw and reveal 2 cards from epoch 9. The activator takes one into their Zone, and you play "
    "the other."
)
def collaboration_demand(target: Player, activator: Player) -> None:
    first, second = target.draw_and_reveal(9), target.draw_and_reveal(9)
    if activator.choose([first, second], "take") is second:
        first, second = second, first
    target.give(first, activator, "zone")
    target.play(second)


@COLLABORATION.cooperative("If your green stack has 10 or more cards, you win.")
def collaboration_win(you: Player) -> None:
    if len(you.stack("green")) >= 10:
        you.win()


COMPOSITES = Card("Composites", 9, "red", "factory factory - factory")


@COMPOSITES.supremacy(
    "Keep one hand card and give the activator the rest. Then move one of your highest Influence "
    "cards to the activator's Influence pile."
)
def composites(target: Player, activator: Player) -> None:
    kept = target.choose(target.hand, "keep")
    target.give_all([card for card in target.hand if card is not kept], activator, "hand")
    target.must_give(highest(target.influence), activator, "influence")


COMPUTERS = Card("Computers", 9, "blue", "clock - clock factory")


@COMPUTERS.cooperative("You may splay red or green up.")
def computers_splay(you: Player) -> None:
    you.may_splay("up", ["red", "green"])


@COMPUTERS.cooperative(
    "Draw and play from epoch 10, then resolve that card's cooperative dogmas alone."
)
def computers_solo(you: Player) -> None:
    you.resolve_solo(you.draw_and_play(10))


ECOLOGY = Card("Ecology", 9, "yellow", "leaf lightbulb lightbulb -")


@ECOLOGY.cooperative(
    "You may recycle a hand card. If you do, score a hand card, then draw twice from epoch 10."
)
def ecology(you: Player) -> None:
    if you.may("recycle", you.hand):
        you.must("score", you.hand)
        you.draw(10)
        you.draw(10)


FISSION = Card("Fission", 9, "red", "- clock clock clock")


@FISSION.supremacy(
    "Draw and reveal from epoch 10. If it is red, every hand, Zone and Influence pile is "
    "discarded, and the action stops."
)
def fission_demand(target: Player, activator: Player) -> None:
    if target.draw_and_reveal(10).color == "red":
        target.game.discard_everything()


@FISSION.cooperative("Recycle an Active card other than Fission from any Zone.", edition="first")
def fission_first(you: Player) -> None:
    cards = [card for card in you.game.active_cards() if card.name != "Fission"]
    if card := you.choose(cards, "recycle"):
        you.recycle(card, you.game.owner(card))


@FISSION.cooperative(
    "Recycle an Active card other than Fission from any Zone. Then draw from epoch 10.",
    edition="third",
)
def fission_third(you: Player) -> None:
    fission_first(you)
    you.draw(10)


GENETICS = Card("Genetics", 9, "blue", "lightbulb lightbulb lightbulb -")


@GENETICS.cooperative("Draw and play from epoch 10, then score all the cards under it.")
def genetics(you: Player) -> None:
    card = you.draw_and_play(10)
    for covered in reversed(you.stack(card.color)[1:]):
        you.score(covered)


SATELLITES = Card("Satellites", 9, "green", "- clock clock clock")


@SATELLITES.cooperative("Recycle your whole hand. Then draw 3 times from epoch 8.")
def satellites_draw(you: Player) -> None:
    you.must("recycle", you.hand, ALL)
    for _ in range(3):
        you.draw(8)


@SATELLITES.cooperative("You may splay purple up.")
def satellites_splay(you: Player) -> None:
    you.may_splay("up", ["purple"])


@SATELLITES.cooperative("Play a hand card, then resolve its cooperative dogmas alone.")
def satellites_solo(you: Player) -> None:
    for card in you.must("play", you.hand):
        you.resolve_solo(card)


SERVICES = Card("Services", 9, "purple", "- leaf leaf leaf")


@SERVICES.supremacy(
    "Give all your highest Influence cards to the activator's hand. If any moved, take one of the "
    "activator's Active cards without a leaf into your hand."
)
def services(target: Player, activator: Player) -> None:
    if target.influence:
        target.give_all(highest(target.influence), activator, "hand")
        if card := target.choose(lacking("leaf", activator.active_cards()), "take"):
            activator.give(card, target, "hand")


SPECIALIZATION = Card("Specialization", 9, "purple", "- factory leaf factory")


@SPECIALIZATION.cooperative(
    "Reveal a hand card. Take every opponent's Active card of its color into your hand."
)
def specialization_take(you: Player) -> None:
    if shown := you.choose(you.hand, "reveal", shown=True):
        for other in you.opponents():
            if card := other.active(shown.color):
                other.give(card, you, "hand")


@SPECIALIZATION.cooperative("You may splay yellow or blue up.")
def specialization_splay(you: Player) -> None:
    you.may_splay("up", ["yellow", "blue"])


SUBURBIA = Card("Suburbia", 9, "yellow", "- crown leaf leaf")


@SUBURBIA.cooperative(
    "You may archive any number of hand cards. For each of them, draw and score from epoch 1."
)
def suburbia(you: Player) -> None:
    for _ in you.may("archive", you.hand, up_to=ALL):
        you.draw_and_score(1)
