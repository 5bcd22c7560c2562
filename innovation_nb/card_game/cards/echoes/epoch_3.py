"""The Echoes cards of epoch 3."""

from innovation_nb.card_game.cards.echoes.hooks import SUPREMACY
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.icons import ICONS
from innovation_nb.card_game.rules.picking import bearing, epochs_of, lacking, of_epoch, other_than
from innovation_nb.card_game.rules.proofs import bears, has_any

ALMANAC = Card("Almanac", 3, "blue", "- leaf bonus_4 echo", "echoes")


@ALMANAC.echoes("Draw and foreshadow from epoch 4.")
def almanac_echo(you: Player) -> None:
    you.draw_and_foreshadow(4)


@ALMANAC.cooperative(
    "You may reveal and recycle a forecast card with a bonus. If you do, draw and score from one "
    "epoch above that bonus."
)
def almanac(you: Player) -> None:
    if card := you.may_choose(you.forecast, "recycle", only=bears("bonus"), shown=True):
        you.recycle(card)
        you.draw_and_score(card.bonuses[0] + 1)


CHARITABLE_TRUST = Card("Charitable Trust", 3, "green", "echo - crown bonus_3", "echoes")


@CHARITABLE_TRUST.echoes("Draw from epoch 3 or 4.")
def charitable_trust_echo(you: Player) -> None:
    you.remembered("Charitable Trust").append(you.draw(you.name_epoch([3, 4])))


@CHARITABLE_TRUST.cooperative(
    "You may play the card that you drew with this echo. If you do, either recycle your Active "
    "green card, or dominate it if you qualify."
)
def charitable_trust(you: Player) -> None:
    drawn = you.remembered("Charitable Trust")
    played = you.may("play", [card for card in you.hand if card in drawn])
    if played and (green := you.active("green")):
        ways = ["recycle", "dominate"] if you.qualifies(green.epoch) else ["recycle"]
        if you.choose_option(f"Recycle or dominate {green.name}.", ways) == "recycle":
            you.recycle(green)
        else:
            you.dominate_card(green)


DEODORANT = Card("Deodorant", 3, "yellow", "crown echo crown -", "echoes")


@DEODORANT.echoes("Draw and play from epoch 3.")
def deodorant_echo(you: Player) -> None:
    you.draw_and_play(3)


@DEODORANT.cooperative(
    "If one of your Active cards has a castle, draw and play from epoch 3. If not, draw from epoch "
    "4."
)
def deodorant(you: Player) -> None:
    if bearing("castle", you.active_cards()):
        you.draw_and_play(3)
    else:
        you.draw(4)


HOMING_PIGEONS = Card("Homing Pigeons", 3, "green", "bonus_3 leaf - leaf", "echoes")


@HOMING_PIGEONS.supremacy(
    "Recycle 2 Influence cards, each of an epoch that the activator holds in hand."
)
def homing_pigeons_demand(target: Player, activator: Player) -> None:
    held = epochs_of(activator.hand)
    target.must("recycle", [card for card in target.influence if card.epoch in held], 2)


@HOMING_PIGEONS.cooperative("You may splay red or green left.")
def homing_pigeons_splay(you: Player) -> None:
    you.may_splay("left", ["red", "green"])


KATANA = Card("Katana", 3, "red", "castle castle - castle", "echoes")


@KATANA.supremacy(
    "Twice, move an Active card with a castle to the activator's Influence pile. If any moved, "
    "draw from the epoch equal to their number of castles, and move that card to the activator's "
    "forecast."
)
def katana(target: Player, activator: Player) -> None:
    moved: list[Card] = []
    for _ in range(2):
        moved += target.must_give(bearing("castle", target.active_cards()), activator, "influence")
    if moved:
        target.give(target.draw(sum(card.count("castle") for card in moved)), activator, "forecast")


LIQUID_FIRE = Card("Liquid Fire", 3, "red", "- lightbulb lightbulb lightbulb", "echoes")


@LIQUID_FIRE.supremacy(
    "Draw and reveal from the epoch of your highest bonus, and move the card to the activator's "
    "forecast. If it is red, move your whole hand to the activator's Influence pile."
)
def liquid_fire(target: Player, activator: Player) -> None:
    card = target.draw_and_reveal(max(target.bonuses(), default=0))
    target.give(card, activator, "forecast")
    if card.color == "red":
        target.give_all(target.hand, activator, "influence")


MAGNIFYING_GLASS = Card("Magnifying Glass", 3, "blue", "lightbulb - bonus_3 echo", "echoes")


@MAGNIFYING_GLASS.echoes("Draw from epoch 4, then recycle a hand card.")
def magnifying_glass_echo(you: Player) -> None:
    you.draw(4)
    you.must("recycle", you.hand)


@MAGNIFYING_GLASS.cooperative(
    "You may recycle 3 hand cards of one epoch. If you do, draw from 2 epochs above them."
)
def magnifying_glass_draw(you: Player) -> None:
    triples = [card for card in you.hand if len(of_epoch(card.epoch, you.hand)) >= 3]
    for card in you.may("recycle", triples):
        you.must("recycle", of_epoch(card.epoch, you.hand), 2)
        you.draw(card.epoch + 2)


@MAGNIFYING_GLASS.cooperative("You may splay yellow or blue left.")
def magnifying_glass_splay(you: Player) -> None:
    you.may_splay("left", ["yellow", "blue"])


NOVEL = Card("Novel", 3, "purple", "- bonus_3 crown echo", "echoes")


@NOVEL.echoes("Draw from epoch 3.")
def novel_echo(you: Player) -> None:
    you.draw(3)


@NOVEL.cooperative("Draw from epoch 3. You may splay purple left.")
def novel_draw(you: Player) -> None:
    you.draw(3)
    you.may_splay("left", ["purple"])


@NOVEL.cooperative(
    "If all your non-purple Active cards have one icon in common, other than the crown, dominate "
    "Supremacy."
)
def novel_domain(you: Player) -> None:
    cards = other_than("purple", you.active_cards())
    if cards and any(not lacking(icon, cards) for icon in ICONS if icon != "crown"):
        you.dominate(SUPREMACY)


SANDPAPER = Card("Sandpaper", 3, "yellow", "crown crown - leaf", "echoes")


@SANDPAPER.cooperative(
    "You may recycle any number of hand cards, and draw from epoch 3 for each. Then play a hand "
    "card."
)
def sandpaper(you: Player) -> None:
    for _ in you.may("recycle", you.hand, up_to=ALL):
        you.draw(3)
    you.must("play", you.hand)


SUNGLASSES = Card("Sunglasses", 3, "purple", "- bonus_3 echo castle", "echoes")


@SUNGLASSES.echoes("Score a hand card of a color that you have splayed.")
def sunglasses_echo(you: Player) -> None:
    if splayed := you.splayed_colors():
        you.must("score", you.hand, only=has_any(splayed))


@SUNGLASSES.cooperative(
    "You may give your purple stack the splay of another of your stacks, or the other way round."
)
def sunglasses(you: Player) -> None:
    others = [color for color in you.colors() if color != "purple" and you.stack("purple")]
    pairs = [("purple", color) for color in others] + [(color, "purple") for color in others]
    ways = {
        f"splay {color} like {model}": (color, you.splay_of(model))
        for color, model in pairs
        if len(you.stack(color)) > 1 and you.splay_of(color) != you.splay_of(model)
    }
    if (way := you.choose_option("Choose a splay to copy, or pass.", [*ways, "pass"])) in ways:
        you.splay(*ways[way])
