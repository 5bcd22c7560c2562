"""The Echoes cards of epoch 9."""

from innovation_nb.card_game.cards.echoes.verbs import bottom_card
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.icons import ICONS
from innovation_nb.card_game.rules.picking import highest, lacking, lowest, other_than
from innovation_nb.card_game.rules.places import DECK
from innovation_nb.card_game.rules.proofs import has_any
from innovation_nb.core.events import NOBODY

ATM = Card("ATM", 9, "yellow", "crown - echo bonus_9", "echoes")


@ATM.echoes("Draw and score from any epoch.")
def atm_echo(you: Player) -> None:
    you.draw_and_score(you.name_epoch())


@ATM.supremacy(
    "Move the highest of your non-yellow Active cards without a crown to the activator's Zone."
)
def atm_demand(target: Player, activator: Player) -> None:
    cards = lacking("crown", other_than("yellow", target.active_cards()))
    target.must_give(highest(cards), activator, "zone")


@ATM.cooperative("You may splay purple up.")
def atm_splay(you: Player) -> None:
    you.may_splay("up", ["purple"])


CALCULATOR = Card("Calculator", 9, "blue", "clock - clock lightbulb", "echoes")


@CALCULATOR.cooperative(
    "Score the bottom cards of two non-blue stacks. If their epochs add up to 10 or less, draw "
    "from that sum, and go once more."
)
def calculator_score(you: Player) -> None:
    for _ in range(2):
        colors = [color for color in you.colors() if color != "blue"]
        scored: list[Card] = []
        while len(scored) < 2 and (card := bottom_card(you, "score", colors)):
            you.score(card)
            scored.append(card)
            colors.remove(card.color)
        total = sum(card.epoch for card in scored)
        if len(scored) < 2 or total > 10:
            return
        you.draw(total)


@CALCULATOR.cooperative("You may splay blue up.")
def calculator_splay(you: Player) -> None:
    you.may_splay("up", ["blue"])


CREDIT_CARD = Card("Credit Card", 9, "green", "echo crown bonus_9 -", "echoes")


@CREDIT_CARD.echoes("Draw and foreshadow from epoch 9.")
def credit_card_echo(you: Player) -> None:
    you.draw_and_foreshadow(9)


@CREDIT_CARD.cooperative(
    "You may take a non-green Active card of yours into your hand. If you do, draw and score from "
    "its epoch."
)
def credit_card_score(you: Player) -> None:
    if card := you.may_choose(other_than("green", you.active_cards()), "take"):
        you.give(card, you, "hand")
        you.draw_and_score(card.epoch)


@CREDIT_CARD.cooperative("You may splay green up.")
def credit_card_splay(you: Player) -> None:
    you.may_splay("up", ["green"])


EMAIL = Card("Email", 9, "green", "echo clock clock -", "echoes")


@EMAIL.echoes("Draw and foreshadow from epoch 10.")
def email_echo(you: Player) -> None:
    you.draw_and_foreshadow(10)


@EMAIL.cooperative("Draw and foreshadow from epoch 9.")
def email_draw(you: Player) -> None:
    you.draw_and_foreshadow(9)


@EMAIL.cooperative("Resolve alone the cooperative dogmas of your lowest non-green Active card.")
def email_solo(you: Player) -> None:
    if card := you.choose(lowest(other_than("green", you.active_cards())), "resolve"):
        you.resolve_solo(card)


HELICOPTER = Card("Helicopter", 9, "red", "factory factory factory -", "echoes")


@HELICOPTER.cooperative(
    "Move an Active card other than Helicopter, in any Zone, to its owner's Influence pile. You "
    "may recycle a hand card that shares an icon with it to go again."
)
def helicopter(you: Player) -> None:
    game = you.game
    while card := you.choose([c for c in game.active_cards() if c.name != "Helicopter"], "pick"):
        owner = game.owner(card)
        owner.give(card, owner, "influence")
        if not you.may("recycle", you.hand, only=has_any(list(filter(card.bears, ICONS)))):
            return


JET = Card("Jet", 9, "red", "- echo clock bonus_10", "echoes")


@JET.echoes("Play a hand card.")
def jet_echo(you: Player) -> None:
    you.remembered("Jet").extend(you.must("play", you.hand))


@JET.supremacy("Recycle your Active card of the color that the activator played with this echo.")
def jet_demand(target: Player, activator: Player) -> None:
    colors = [card.color for card in activator.remembered("Jet")]
    target.must("recycle", [card for card in target.active_cards() if card.color in colors])


KARAOKE = Card("Karaoke", 9, "purple", "- leaf bonus_9 echo", "echoes")


@KARAOKE.echoes("Draw and play from any epoch up to 9.")
def karaoke_echo(you: Player) -> None:
    you.remembered("Karaoke").append(you.draw_and_play(you.name_epoch(list(range(1, 10)))))


@KARAOKE.cooperative(
    "Resolve alone the cooperative dogmas of the card that you played with this echo."
)
def karaoke_solo(you: Player) -> None:
    if card := you.choose(you.remembered("Karaoke"), "resolve"):
        you.resolve_solo(card)


@KARAOKE.cooperative("You may take the bottom card of one of your stacks into your hand.")
def karaoke_take(you: Player) -> None:
    if card := bottom_card(you, "take", you.colors(), optional=True):
        you.give(card, you, "hand")


LASER = Card("Laser", 9, "blue", "lightbulb lightbulb - leaf", "echoes")


@LASER.cooperative(
    "Recycle every available epoch card, and half of your Influence cards, rounded up. Then draw "
    "and play twice from epoch 10."
)
def laser(you: Player) -> None:
    game = you.game
    while game.available:
        you.take_from_table("recycle", game.pick_blind(NOBODY, lowest(game.available)), DECK)
    you.must("recycle", you.influence, (len(you.influence) + 1) // 2)
    you.draw_and_play(10)
    you.draw_and_play(10)


ROCK = Card("Rock", 9, "purple", "leaf bonus_9 - leaf", "echoes")


@ROCK.supremacy(
    "Give your Active green card to the activator's hand. If that uncovers Scissors, the activator "
    "wins."
)
def rock_demand(target: Player, activator: Player) -> None:
    target.must_give(target.stack("green")[:1], activator, "hand")
    if (green := target.active("green")) and green.name == "Scissors":
        activator.win()


@ROCK.cooperative(
    "You may score one of your Active cards. If your Active green card is then Paper, you win."
)
def rock(you: Player) -> None:
    you.may("score", you.active_cards())
    if (green := you.active("green")) and green.name == "Paper":
        you.win()


WRISTWATCH = Card("Wristwatch", 9, "yellow", "- factory bonus_10 echo", "echoes")


@WRISTWATCH.echoes("Archive a non-yellow Active card under its own stack, which keeps its splay.")
def wristwatch_echo(you: Player) -> None:
    if card := you.choose(other_than("yellow", you.active_cards()), "archive"):
        you.archive_active_card(card.color)


@WRISTWATCH.cooperative(
    "For each bonus that you show, lowest first, draw and archive from its epoch."
)
def wristwatch(you: Player) -> None:
    for bonus in you.bonuses():
        you.draw_and_archive(bonus)
