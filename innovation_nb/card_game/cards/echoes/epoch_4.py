"""The Echoes cards of epoch 4."""

from innovation_nb.card_game.cards.echoes.hooks import DESTINY
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.icons import COLORS
from innovation_nb.card_game.rules.picking import (
    bearing,
    bottom_epoch,
    of_color,
    of_epoch,
    other_than,
    top_epoch,
    without,
)
from innovation_nb.card_game.rules.proofs import has_any

BAROMETER = Card("Barometer", 4, "yellow", "leaf echo leaf -", "echoes")


@BAROMETER.echoes("Take an epoch 5 card from your forecast into your hand.")
def barometer_echo(you: Player) -> None:
    you.must_give(of_epoch(5, you.forecast), you, "hand")


@BAROMETER.cooperative(
    "Draw and foreshadow from 2 epochs above any one bonus that shows in any Zone."
)
def barometer_draw(you: Player) -> None:
    bonuses = [bonus for player in you.everyone() for bonus in player.bonuses()]
    you.draw_and_foreshadow(you.name_epoch(bonuses, "Name the epoch of a bonus that shows.") + 2)


@BAROMETER.cooperative(
    "You may reveal and recycle your whole forecast. If it has a blue card, dominate Destiny."
)
def barometer_domain(you: Player) -> None:
    if you.forecast and you.agrees("Reveal and recycle your whole forecast?"):
        you.reveal_all(you.forecast)
        if of_color("blue", you.forecast):
            you.dominate(DESTINY)
        you.must("recycle", you.forecast, ALL)


CHINTZ = Card("Chintz", 4, "green", "crown - crown bonus_4", "echoes")


@CHINTZ.cooperative("Draw from epoch 4.")
def chintz_draw(you: Player) -> None:
    you.draw(4)


@CHINTZ.cooperative(
    "If you hold exactly one card, draw from epoch 4, then draw and score from epoch 4."
)
def chintz_reward(you: Player) -> None:
    if len(you.hand) == 1:
        you.draw(4)
        you.draw_and_score(4)


CLOCK = Card("Clock", 4, "purple", "echo bonus_5 - lightbulb", "echoes")


@CLOCK.echoes("You may splay right one of your stacks with the most cards.")
def clock_echo(you: Player) -> None:
    most = max(map(len, you.stacks))
    you.may_splay("right", [color for color in COLORS if len(you.stack(color)) == most])


@CLOCK.supremacy(
    "Draw and reveal 3 cards from epoch 10, count their clocks, and recycle them. Move all your "
    "hand and Influence cards of that epoch to the activator's Influence pile."
)
def clock_demand(target: Player, activator: Player) -> None:
    drawn = [target.draw_and_reveal(10) for _ in range(3)]
    clocks = sum(card.count("clock") for card in drawn)
    target.must("recycle", drawn, ALL)
    target.give_all(of_epoch(clocks, target.hand), activator, "influence")
    target.give_all(of_epoch(clocks, target.influence), activator, "influence")


GLOBE = Card("Globe", 4, "green", "factory bonus_4 factory -", "echoes")


@GLOBE.cooperative(
    "You may reveal and recycle up to 3 hand cards of one color. If you do, splay one of your "
    "stacks: left for 1 card, right for 2, up for 3. Then draw and foreshadow from epoch 6."
)
def globe(you: Player) -> None:
    count, alike = 0, None
    while count < 3 and (card := you.may_choose(you.hand, "recycle", only=alike, shown=True)):
        you.recycle(card)
        count, alike = count + 1, has_any([card.color])
    if count:
        you.must_splay(["left", "right", "up"][count - 1])
        you.draw_and_foreshadow(6)


KOBUKSON = Card("Kobukson", 4, "red", "bonus_5 factory - echo", "echoes")


@KOBUKSON.echoes("Splay any one stack in any Zone left.")
def kobukson_echo(you: Player) -> None:
    if card := you.choose(you.game.active_cards(), "pick"):
        you.splay(card.color, "left", you.game.owner(card))


@KOBUKSON.supremacy(
    "Recycle all your Active cards with a castle. Then draw and archive from epoch 4."
)
def kobukson_demand(target: Player, activator: Player) -> None:
    recycled = target.must("recycle", bearing("castle", target.active_cards()), ALL)
    target.remembered("Kobukson").extend(recycled)
    target.draw_and_archive(4)


@KOBUKSON.cooperative("For every 2 cards that the targets recycled, draw and archive from epoch 4.")
def kobukson(you: Player) -> None:
    for _ in range(sum(len(player.remembered("Kobukson")) for player in you.game.players) // 2):
        you.draw_and_archive(4)


PENCIL = Card("Pencil", 4, "yellow", "- echo lightbulb bonus_4", "echoes")


@PENCIL.echoes("Draw from epoch 5.")
def pencil_echo(you: Player) -> None:
    you.draw(5)


@PENCIL.cooperative(
    "You may recycle up to 3 hand cards. Draw as many from one epoch above the highest of them. "
    "Foreshadow one of the drawn cards, and recycle the others."
)
def pencil(you: Player) -> None:
    recycled = you.may("recycle", you.hand, up_to=3)
    drawn = [you.draw(top_epoch(recycled) + 1) for _ in recycled]
    for card in you.must("foreshadow", drawn):
        you.must("recycle", without(card, drawn), ALL)


SHURIKEN = Card("Shuriken", 4, "red", "crown crown - crown", "echoes")


@SHURIKEN.supremacy(
    "Move a non-red Active card with a castle or a lightbulb to the activator's Zone. If one "
    "moved, draw from epoch 4."
)
def shuriken_demand(target: Player, activator: Player) -> None:
    cards = list(filter(has_any(["castle", "lightbulb"]), other_than("red", target.active_cards())))
    if target.must_give(cards, activator, "zone"):
        target.draw(4)


@SHURIKEN.cooperative("You may splay purple right.")
def shuriken_splay(you: Player) -> None:
    you.may_splay("right", ["purple"])


SLIDE_RULE = Card("Slide Rule", 4, "blue", "lightbulb lightbulb lightbulb -", "echoes")


@SLIDE_RULE.cooperative("You may splay yellow right.")
def slide_rule_splay(you: Player) -> None:
    you.may_splay("right", ["yellow"])


@SLIDE_RULE.cooperative(
    "Draw from the epoch of your lowest Active card, raised by 1 for each of your splayed stacks."
)
def slide_rule_draw(you: Player) -> None:
    you.draw(bottom_epoch(you.active_cards()) + len(you.splayed_colors()))


TELESCOPE = Card("Telescope", 4, "blue", "- bonus_4 lightbulb echo", "echoes")


@TELESCOPE.echoes("Draw and foreshadow from epoch 5.")
def telescope_echo(you: Player) -> None:
    you.draw_and_foreshadow(5)


@TELESCOPE.cooperative(
    "You may put a forecast card on top of its pile. If you do, dominate a forecast card for which "
    "you qualify."
)
def telescope(you: Player) -> None:
    if card := you.may_choose(you.forecast, "restore"):
        you.restore_to_pile(card)
        cards = [each for each in you.forecast if you.qualifies(each.epoch)]
        if prize := you.choose(cards, "dominate"):
            you.dominate_card(prize)


TOILET = Card("Toilet", 4, "purple", "echo leaf - leaf", "echoes")


@TOILET.echoes("Draw and archive from epoch 4.")
def toilet_echo(you: Player) -> None:
    you.draw_and_archive(4)


@TOILET.supremacy("Recycle all your Influence cards of the epoch of the activator's highest bonus.")
def toilet_demand(target: Player, activator: Player) -> None:
    target.must("recycle", of_epoch(max(activator.bonuses(), default=0), target.influence), ALL)


@TOILET.cooperative("You may recycle a hand card. If you do, draw from its epoch.")
def toilet(you: Player) -> None:
    for card in you.may("recycle", you.hand):
        you.draw(card.epoch)
