"""The Artifacts of epoch 5."""

from innovation_nb.card_game.cards.artifacts.hooks import borrow
from innovation_nb.card_game.cards.artifacts.verbs import this_card
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.icons import COLORS
from innovation_nb.card_game.rules.picking import in_order, lowest, other_than

ALMIRA_QUEEN_OF_THE_CASTLE = Card(
    "Almira, Queen of the Castle", 5, "purple", "crown - crown crown", "artifacts"
)


@ALMIRA_QUEEN_OF_THE_CASTLE.cooperative(
    "Play a hand card. Dominate an available epoch card of its epoch, without qualifying."
)
def almira_queen_of_the_castle(you: Player) -> None:
    for card in you.must("play", you.hand):
        you.dominate_epoch(card.in_zone.epoch)


BARQUE_LONGUE_LA_BELLE = Card(
    "Barque-Longue La Belle", 5, "green", "factory - factory crown", "artifacts"
)


@BARQUE_LONGUE_LA_BELLE.cooperative(
    "Draw and play from epoch 5. Go again until that card is green."
)
def barque_longue_la_belle(you: Player) -> None:
    card = you.draw_and_play(5)
    while card.color != "green":
        card = you.draw_and_play(5)


BILL_OF_RIGHTS = Card("Bill of Rights", 5, "red", "- leaf lightbulb lightbulb", "artifacts")


@BILL_OF_RIGHTS.compel(
    "Pick a color in which you have more visible cards than the activator. Move that whole stack "
    "to the activator's Zone, bottom card first."
)
def bill_of_rights(target: Player, activator: Player) -> None:
    colors = [c for c in COLORS if target.visible_cards(c) > activator.visible_cards(c)]
    if color := target.choose_color("Choose the stack to give up.", colors):
        for card in reversed(target.stack(color)):
            target.give(card, activator, "zone")


BOERHAVVE_SILVER_MICROSCOPE = Card(
    "Boerhavve Silver Microscope", 5, "blue", "lightbulb factory lightbulb -", "artifacts"
)


@BOERHAVVE_SILVER_MICROSCOPE.cooperative(
    "Recycle one of your lowest hand cards, and one of your lowest Active cards. Draw and score "
    "from the sum of their epochs."
)
def boerhavve_silver_microscope(you: Player) -> None:
    recycled = you.must("recycle", lowest(you.hand))
    recycled += you.must("recycle", lowest(you.active_cards()))
    you.draw_and_score(sum(card.epoch for card in recycled))


GUJIN_TUSHU_JINSHENG = Card(
    "Gujin Tushu Jinsheng", 5, "yellow", "lightbulb crown - lightbulb", "artifacts"
)


@GUJIN_TUSHU_JINSHENG.cooperative(
    "If Gujin Tushu Jinsheng is one of your Active cards, borrow another player's Active card."
)
def gujin_tushu_jinsheng(you: Player) -> None:
    if any(card.name == "Gujin Tushu Jinsheng" for card in you.active_cards()):
        cards = [card for other in you.others() for card in other.active_cards()]
        if card := you.choose(cards, "borrow"):
            borrow(you, card, "Gujin Tushu Jinsheng")


HUDSONS_BAY_COMPANY_ARCHIVES = Card(
    "Hudson's Bay Company Archives", 5, "green", "crown - factory crown", "artifacts"
)


@HUDSONS_BAY_COMPANY_ARCHIVES.cooperative(
    "Score the bottom card of each of your stacks. Then play an Influence card, and splay its "
    "color right."
)
def hudsons_bay_company_archives(you: Player) -> None:
    for color in you.colors():
        you.score(you.stack(color)[-1])
    for card in you.must("play", you.influence):
        you.splay(card.color, "right")


PRINCIPIA = Card("Principia", 5, "blue", "lightbulb lightbulb - lightbulb", "artifacts")


@PRINCIPIA.cooperative(
    "Recycle all your non-blue Active cards. For each, lowest first, draw and play from one epoch "
    "above it."
)
def principia(you: Player) -> None:
    for card in in_order(you.must("recycle", other_than("blue", you.active_cards()), ALL)):
        you.draw_and_play(card.epoch + 1)


SANDHAM_ROOM_CRICKET_BAT = Card(
    "Sandham Room Cricket Bat", 5, "purple", "leaf leaf factory -", "artifacts"
)


@SANDHAM_ROOM_CRICKET_BAT.cooperative(
    "Draw and reveal from epoch 6. If it is red, dominate any available epoch card, without "
    "qualifying."
)
def sandham_room_cricket_bat(you: Player) -> None:
    if you.draw_and_reveal(6).color == "red":
        you.dominate_any()


SHIP_OF_THE_LINE_SUSSEX = Card(
    "Ship of the Line Sussex", 5, "red", "factory factory - factory", "artifacts"
)


@SHIP_OF_THE_LINE_SUSSEX.cooperative(
    "If your Influence pile is empty, name a color, and score your whole stack of it. If not, "
    "recycle your whole Influence pile."
)
def ship_of_the_line_sussex(you: Player) -> None:
    if you.influence:
        you.must("recycle", you.influence, ALL)
    else:
        for card in you.stack(you.name_color()):
            you.score(card)


THE_DAILY_COURANT = Card("The Daily Courant", 5, "yellow", "factory factory crown -", "artifacts")


@THE_DAILY_COURANT.cooperative(
    "Draw from any epoch, and put the card on top of its pile. You may borrow another of your "
    "Active cards."
)
def the_daily_courant(you: Player) -> None:
    you.restore_to_pile(you.draw(you.name_epoch()))
    itself = this_card(you, "The Daily Courant")
    if card := you.may_choose([c for c in you.active_cards() if c.name != itself], "borrow"):
        borrow(you, card, itself)
