"""The Echoes cards of epoch 1."""

from innovation_nb.card_game.cards.echoes.verbs import bottom_card, may_offer_bottom_card
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import epochs_of, highest, of_epoch, other_than
from innovation_nb.card_game.rules.proofs import bears, has_any

BANGLE = Card("Bangle", 1, "red", "- castle echo bonus_1", "echoes")


@BANGLE.echoes("Archive a red hand card.")
def bangle_echo(you: Player) -> None:
    you.must("archive", you.hand, only=has_any(["red"]))


@BANGLE.cooperative("Draw and foreshadow from epoch 3.")
def bangle(you: Player) -> None:
    you.draw_and_foreshadow(3)


BELL = Card("Bell", 1, "purple", "castle - castle echo", "echoes")


@BELL.echoes("You may score a hand card.")
def bell_echo(you: Player) -> None:
    you.may("score", you.hand)


@BELL.cooperative("Draw and foreshadow from epoch 2.")
def bell(you: Player) -> None:
    you.draw_and_foreshadow(2)


CANDLES = Card("Candles", 1, "red", "echo bonus_1 - lightbulb", "echoes")


@CANDLES.echoes("If every opponent has more Influence than you, draw from epoch 3.")
def candles_echo(you: Player) -> None:
    if all(other.points > you.points for other in you.opponents()):
        you.draw(3)


@CANDLES.supremacy("Give the activator a hand card with a castle. If you do, draw from epoch 1.")
def candles_demand(target: Player, activator: Player) -> None:
    if target.must_give(target.hand, activator, "hand", only=bears("castle")):
        target.draw(1)


CHOPSTICKS = Card("Chopsticks", 1, "yellow", "- leaf leaf echo", "echoes")


@CHOPSTICKS.echoes("Draw from epoch 1.")
def chopsticks_echo(you: Player) -> None:
    you.draw(1)


@CHOPSTICKS.cooperative("You may make the bottom card of base pile 1 an available epoch card.")
def chopsticks(you: Player) -> None:
    may_offer_bottom_card(you, 1)


COMB = Card("Comb", 1, "green", "castle castle leaf -", "echoes")


@COMB.cooperative(
    "Name a color, then draw and reveal 5 cards from epoch 1. Keep those of that color, and "
    "recycle the others."
)
def comb(you: Player) -> None:
    color = you.name_color()
    drawn = [you.draw_and_reveal(1) for _ in range(5)]
    you.must("recycle", other_than(color, drawn), ALL)


DICE = Card("Dice", 1, "blue", "- bonus_1 crown crown", "echoes")


@DICE.cooperative(
    "Draw and reveal from epoch 1. If it has a bonus, draw and play from the epoch of that bonus."
)
def dice(you: Player) -> None:
    if bonuses := you.draw_and_reveal(1).bonuses:
        you.draw_and_play(bonuses[0])


FLUTE = Card("Flute", 1, "purple", "bonus_1 - crown echo", "echoes")


@FLUTE.echoes("You may splay any one of your stacks left.")
def flute_echo(you: Player) -> None:
    you.may_splay("left")


@FLUTE.supremacy("Recycle a hand card with a bonus.")
def flute_demand(target: Player, activator: Player) -> None:
    target.must("recycle", target.hand, only=bears("bonus"))


@FLUTE.cooperative("Draw and reveal from epoch 1. If it has a bonus, draw from epoch 1.")
def flute(you: Player) -> None:
    if you.draw_and_reveal(1).bonuses:
        you.draw(1)


ICE_SKATES = Card("Ice Skates", 1, "green", "castle crown - crown", "echoes")


@ICE_SKATES.cooperative(
    "Recycle up to 3 hand cards. For each, either draw and play from epoch 2, or draw and "
    "foreshadow from epoch 3. Then recycle one of your highest Active cards."
)
def ice_skates(you: Player) -> None:
    for _ in you.may("recycle", you.hand, up_to=3):
        ways = ["play from epoch 2", "foreshadow from epoch 3"]
        if you.choose_option("Choose what to draw.", ways) == ways[0]:
            you.draw_and_play(2)
        else:
            you.draw_and_foreshadow(3)
    you.must("recycle", highest(you.active_cards()))


NOODLES = Card("Noodles", 1, "yellow", "castle - castle bonus_1", "echoes")


@NOODLES.cooperative(
    "If you hold more epoch 1 cards than every opponent, draw and score from epoch 2."
)
def noodles_reward(you: Player) -> None:
    held = len(of_epoch(1, you.hand))
    if all(held > len(of_epoch(1, other.hand)) for other in you.opponents()):
        you.draw_and_score(2)


@NOODLES.cooperative(
    "Draw and reveal from epoch 1. If it is yellow, score all your epoch 1 hand cards."
)
def noodles_gamble(you: Player) -> None:
    if you.draw_and_reveal(1).color == "yellow":
        you.must("score", of_epoch(1, you.hand), ALL)


PERFUME = Card("Perfume", 1, "blue", "echo castle bonus_1 -", "echoes")


@PERFUME.echoes("Draw and archive from epoch 1.")
def perfume_echo(you: Player) -> None:
    you.draw_and_archive(1)


@PERFUME.supremacy(
    "Move to the activator's Zone an Active card of an epoch that none of their Active cards has. "
    "If one moved, draw and play from its epoch."
)
def perfume_demand(target: Player, activator: Player) -> None:
    theirs = epochs_of(activator.active_cards())
    cards = [card for card in target.active_cards() if card.epoch not in theirs]
    for card in target.must_give(cards, activator, "zone"):
        target.draw_and_play(card.epoch)


PLUMBING = Card("Plumbing", 1, "red", "echo bonus_2 - castle", "echoes")


@PLUMBING.echoes("Score the bottom card of one of your stacks.")
def plumbing_echo(you: Player) -> None:
    if card := bottom_card(you, "score", you.colors()):
        you.score(card)


@PLUMBING.cooperative("Nothing happens.")
def plumbing(you: Player) -> None:
    pass


PUPPET = Card("Puppet", 1, "purple", "- castle bonus_3 castle", "echoes")


@PUPPET.cooperative("Nothing happens.")
def puppet(you: Player) -> None:
    pass


RULER = Card("Ruler", 1, "blue", "lightbulb - lightbulb echo", "echoes")


@RULER.echoes("Draw from epoch 2.")
def ruler_echo(you: Player) -> None:
    you.draw(2)


@RULER.cooperative("Nothing happens.")
def ruler(you: Player) -> None:
    pass


SOAP = Card("Soap", 1, "yellow", "leaf bonus_2 - leaf", "echoes")


@SOAP.cooperative(
    "Name a color. You may archive any number of hand cards of it. After 3 or more, you may "
    "dominate a hand card for which you qualify."
)
def soap(you: Player) -> None:
    color = you.name_color()
    if len(you.may("archive", you.hand, up_to=ALL, only=has_any([color]))) >= 3:
        cards = [card for card in you.hand if you.qualifies(card.epoch)]
        if card := you.may_choose(cards, "dominate"):
            you.dominate_card(card)


UMBRELLA = Card("Umbrella", 1, "green", "leaf leaf - echo", "echoes")


@UMBRELLA.echoes("You may play a hand card.")
def umbrella_echo(you: Player) -> None:
    you.may("play", you.hand)


@UMBRELLA.cooperative("Recycle any number of hand cards. For each, score 2 hand cards.")
def umbrella(you: Player) -> None:
    recycled = you.may("recycle", you.hand, up_to=ALL)
    you.must("score", you.hand, 2 * len(recycled))
