"""The Echoes cards of epoch 2."""

from collections import Counter

from innovation_nb.card_game.cards.echoes.verbs import (
    bottom_card,
    draw_in_any_order,
    may_offer_bottom_card,
)
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import (
    bottom_epoch,
    lacking,
    of_epoch,
    other_than,
    without,
)
from innovation_nb.card_game.rules.proofs import bears, has_any

CHATURANGA = Card("Chaturanga", 2, "purple", "crown bonus_3 crown -", "echoes")


@CHATURANGA.cooperative(
    "Play a hand card with a bonus, and draw twice from the epoch of that bonus. If you have none, "
    "draw and foreshadow from the epoch equal to your number of stacks."
)
def chaturanga(you: Player) -> None:
    if played := you.must("play", you.hand, only=bears("bonus")):
        you.draw(played[0].bonuses[0])
        you.draw(played[0].bonuses[0])
    else:
        you.draw_and_foreshadow(len(you.colors()))


CROSSBOW = Card("Crossbow", 2, "red", "bonus_3 - castle castle", "echoes")


@CROSSBOW.supremacy("Move a hand card with a bonus to the activator's Influence pile.")
def crossbow_demand(target: Player, activator: Player) -> None:
    target.must_give(target.hand, activator, "influence", only=bears("bonus"))


@CROSSBOW.cooperative("Move a hand card to another player's Zone.")
def crossbow(you: Player) -> None:
    if you.hand and (other := you.choose_player(you.others(), "Choose who gets a hand card.")):
        you.must_give(you.hand, other, "zone")


GLASSBLOWING = Card("Glassblowing", 2, "green", "- crown crown echo", "echoes")


@GLASSBLOWING.echoes("Score a hand card with a bonus.")
def glassblowing_echo(you: Player) -> None:
    you.must("score", you.hand, only=bears("bonus"))


@GLASSBLOWING.cooperative(
    "Draw and foreshadow from 3 epochs above your lowest non-green Active card."
)
def glassblowing(you: Player) -> None:
    you.draw_and_foreshadow(bottom_epoch(other_than("green", you.active_cards())) + 3)


HORSESHOES = Card("Horseshoes", 2, "red", "- bonus_2 echo castle", "echoes")


@HORSESHOES.echoes("Draw and foreshadow from epoch 2.")
def horseshoes_echo(you: Player) -> None:
    you.draw_and_foreshadow(2)


@HORSESHOES.supremacy(
    "Move an Active card with neither castle nor factory to the activator's Zone. If one moved, "
    "draw and play from epoch 2."
)
def horseshoes_demand(target: Player, activator: Player) -> None:
    cards = lacking("castle", lacking("factory", target.active_cards()))
    if target.must_give(cards, activator, "zone"):
        target.draw_and_play(2)


LEVER = Card("Lever", 2, "blue", "lightbulb - echo lightbulb", "echoes")


@LEVER.echoes("Draw twice from epoch 2.")
def lever_echo(you: Player) -> None:
    you.draw(2)
    you.draw(2)


@LEVER.cooperative(
    "You may recycle any number of hand cards. For every 2 of one epoch, draw from the epoch above "
    "it."
)
def lever(you: Player) -> None:
    counts = Counter(card.epoch for card in you.may("recycle", you.hand, up_to=ALL))
    draw_in_any_order(you, [epoch + 1 for epoch in counts for _ in range(counts[epoch] // 2)])


LINGUISTICS = Card("Linguistics", 2, "blue", "lightbulb lightbulb echo -", "echoes")


@LINGUISTICS.echoes("Either draw from epoch 3, or draw and foreshadow from epoch 4.")
def linguistics_echo(you: Player) -> None:
    ways = ["draw from epoch 3", "foreshadow from epoch 4"]
    if you.choose_option("Choose what to draw.", ways) == ways[0]:
        you.draw(3)
    else:
        you.draw_and_foreshadow(4)


@LINGUISTICS.cooperative("Draw from the epoch of any one bonus that you show.")
def linguistics(you: Player) -> None:
    if bonus := you.name_epoch(you.bonuses(), "Name the epoch of one of your bonuses."):
        you.draw(bonus)


PAGODA = Card("Pagoda", 2, "purple", "castle bonus_2 - castle", "echoes")


@PAGODA.cooperative(
    "Draw and reveal from epoch 3. If you hold another card of its color, archive one such card "
    "and play the drawn one. If not, foreshadow the drawn one."
)
def pagoda(you: Player) -> None:
    card = you.draw_and_reveal(3)
    if you.must("archive", without(card, you.hand), only=has_any([card.color])):
        you.play(card)
    else:
        you.foreshadow(card)


SCISSORS = Card("Scissors", 2, "green", "echo - bonus_2 castle", "echoes")


@SCISSORS.echoes("Take the bottom card of one of your stacks into your hand.")
def scissors_echo(you: Player) -> None:
    if card := bottom_card(you, "take", you.colors()):
        you.give(card, you, "hand")


@SCISSORS.cooperative("Up to twice, you may play or score a hand card.")
def scissors_hand(you: Player) -> None:
    for _ in range(2):
        ways = ["play", "score", "pass"] if you.hand else ["pass"]
        verb = you.choose_option("Play or score a hand card, or pass.", ways)
        if verb == "pass":
            return
        you.must(verb, you.hand)


@SCISSORS.cooperative("If Paper is Active in any Zone, move it to your Influence pile.")
def scissors_paper(you: Player) -> None:
    if paper := you.game.active_named("Paper"):
        you.game.owner(paper).give(paper, you, "influence")


TOOTHBRUSH = Card("Toothbrush", 2, "yellow", "bonus_2 echo - leaf", "echoes")


@TOOTHBRUSH.echoes("Archive all your hand cards of one epoch that you hold.")
def toothbrush_echo(you: Player) -> None:
    for card in you.must("archive", you.hand):
        you.must("archive", of_epoch(card.epoch, you.hand), ALL)


@TOOTHBRUSH.cooperative("You may splay any one of your stacks left.")
def toothbrush_splay(you: Player) -> None:
    you.may_splay("left")


@TOOTHBRUSH.cooperative("You may make the bottom card of base pile 2 an available epoch card.")
def toothbrush_offer(you: Player) -> None:
    may_offer_bottom_card(you, 2)


WATERMILL = Card("Watermill", 2, "yellow", "leaf leaf leaf -", "echoes")


@WATERMILL.cooperative(
    "Archive a hand card with a bonus, and draw from the epoch of that bonus. If the drawn card "
    "has a bonus too, you may recycle a hand card to go again."
)
def watermill(you: Player) -> None:
    while archived := you.must("archive", you.hand, only=bears("bonus")):
        drawn = you.draw(archived[0].bonuses[0])
        # The question is put either way, or it would tell the others what was drawn.
        may_go_on = bool(drawn.bonuses) or not drawn.is_named
        if not you.may("recycle", you.hand, only=lambda _: may_go_on):  # noqa: B023
            return
