"""The Echoes cards of epoch 10."""

from collections import Counter

from innovation_nb.card_game.cards.echoes.verbs import bottom_card
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.icons import ICONS
from innovation_nb.card_game.rules.picking import lacking, of_epoch
from innovation_nb.card_game.rules.proofs import bears

ARTIFICIAL_HEART = Card("Artificial Heart", 10, "blue", "- leaf leaf bonus_11", "echoes")


@ARTIFICIAL_HEART.cooperative(
    "Dominate an available epoch card for which you would qualify with twice your Influence."
)
def artificial_heart(you: Player) -> None:
    epochs = filter(you.is_advanced_enough, you.game.available_epochs())
    you.dominate_one_of([e for e in epochs if 2 * you.points >= you.influence_needed(e)])


CAMCORDER = Card("Camcorder", 10, "red", "- clock clock factory", "echoes")


@CAMCORDER.supremacy("Give the activator your whole hand. Then draw from epoch 9.")
def camcorder_demand(target: Player, activator: Player) -> None:
    target.give_all(target.hand, activator, "hand")
    target.draw(9)


@CAMCORDER.cooperative(
    "Play all your epoch 9 hand cards, and recycle the rest. Then draw 3 times from epoch 9."
)
def camcorder(you: Player) -> None:
    you.must("play", of_epoch(9, you.hand), ALL)
    you.must("recycle", you.hand, ALL)
    for _ in range(3):
        you.draw(9)


CELL_PHONE = Card("Cell Phone", 10, "yellow", "clock - bonus_10 clock", "echoes")


@CELL_PHONE.cooperative("For every 2 clocks that you show, draw from epoch 10.")
def cell_phone_draw(you: Player) -> None:
    for _ in range(you.count("clock") // 2):
        you.draw(10)


@CELL_PHONE.cooperative("You may splay green up.")
def cell_phone_splay(you: Player) -> None:
    you.may_splay("up", ["green"])


@CELL_PHONE.cooperative(
    "You may archive any number of hand cards with a clock. Splay the color of each one up."
)
def cell_phone_archive(you: Player) -> None:
    while archived := you.may("archive", you.hand, only=bears("clock")):
        you.splay(archived[0].color, "up")


FLASH_DRIVE = Card("Flash Drive", 10, "green", "factory factory - factory", "echoes")


@FLASH_DRIVE.supremacy("Recycle 4 Influence cards.")
def flash_drive_demand(target: Player, activator: Player) -> None:
    target.must("recycle", target.influence, 4)


@FLASH_DRIVE.cooperative(
    "Recycle an Influence card. If you do, you may splay any one of your stacks up."
)
def flash_drive(you: Player) -> None:
    if you.must("recycle", you.influence):
        you.may_splay("up")


GPS = Card("GPS", 10, "green", "crown - clock clock", "echoes")


@GPS.supremacy("Recycle your whole forecast.")
def gps_demand(target: Player, activator: Player) -> None:
    target.must("recycle", target.forecast, ALL)


@GPS.cooperative("Draw and foreshadow 3 times from epoch 10.")
def gps_draw(you: Player) -> None:
    for _ in range(3):
        you.draw_and_foreshadow(10)


@GPS.cooperative("You may splay yellow up.")
def gps_splay(you: Player) -> None:
    you.may_splay("up", ["yellow"])


HUMAN_GENOME = Card("Human Genome", 10, "blue", "lightbulb lightbulb bonus_10 -", "echoes")


@HUMAN_GENOME.cooperative(
    "You may draw and score from any epoch. Take the bottom card of one of your stacks into your "
    "hand. If your hand then matches your Influence pile, epoch for epoch, you win."
)
def human_genome(you: Player) -> None:
    if you.agrees("Draw and score from an epoch that you name?"):
        you.draw_and_score(you.name_epoch())
    if card := bottom_card(you, "take", you.colors()):
        you.give(card, you, "hand")
    if Counter(c.epoch for c in you.hand) == Counter(c.epoch for c in you.influence):
        you.win()


MP3 = Card("MP3", 10, "yellow", "crown bonus_10 - crown", "echoes")


@MP3.cooperative(
    "Recycle any number of hand cards. For each, dominate 2 available epoch cards for which you "
    "qualify."
)
def mp3_dominate(you: Player) -> None:
    for _ in range(2 * len(you.may("recycle", you.hand, up_to=ALL))):
        you.dominate_if_qualified()


@MP3.cooperative("Draw and score from the epoch of any one bonus that you show.")
def mp3_score(you: Player) -> None:
    if bonus := you.name_epoch(you.bonuses(), "Name the epoch of one of your bonuses."):
        you.draw_and_score(bonus)


PUZZLE_CUBE = Card("Puzzle Cube", 10, "purple", "lightbulb lightbulb - lightbulb", "echoes")


@PUZZLE_CUBE.cooperative(
    "You may score the bottom 1 or 2 cards of one of your stacks. If all your stacks then have the "
    "same number of visible cards, you win."
)
def puzzle_cube_win(you: Player) -> None:
    if card := bottom_card(you, "score", you.colors(), optional=True):
        you.score(card)
        if (rest := you.stack(card.color)) and you.agrees("Score the next bottom card too?"):
            you.score(rest[-1])
    if len({you.visible_cards(color) for color in you.colors()}) <= 1:
        you.win()


@PUZZLE_CUBE.cooperative("Draw and play from epoch 10.")
def puzzle_cube_play(you: Player) -> None:
    you.draw_and_play(10)


SOCIAL_NETWORKING = Card("Social Networking", 10, "red", "- bonus_10 clock clock", "echoes")


@SOCIAL_NETWORKING.supremacy(
    "Name an icon. Move all your Active cards without it to the activator's Influence pile."
)
def social_networking_demand(target: Player, activator: Player) -> None:
    icon = target.name_one("Name an icon.", ICONS)
    target.must_give(lacking(icon, target.active_cards()), activator, "influence", ALL)


@SOCIAL_NETWORKING.cooperative(
    "If you show fewer factories, fewer crowns and fewer castles than every other player, you win."
)
def social_networking(you: Player) -> None:
    icons = ("factory", "crown", "castle")
    if all(you.count(icon) < other.count(icon) for other in you.others() for icon in icons):
        you.win()


SUDOKU = Card("Sudoku", 10, "purple", "lightbulb - lightbulb bonus_11", "echoes")


@SUDOKU.cooperative(
    "Draw and play from any epoch. If you show 9 or more different bonuses, you win. If not, "
    "resolve that card's cooperative dogmas alone."
)
def sudoku(you: Player) -> None:
    card = you.draw_and_play(you.name_epoch())
    if len(set(you.bonuses())) >= 9:
        you.win()
    you.resolve_solo(card)
