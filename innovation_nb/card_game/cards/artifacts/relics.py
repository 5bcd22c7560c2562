"""The five relics. Each counts as a card of another set."""

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import bearing

TIMBUKTU = Card("Timbuktu", 3, "green", "lightbulb crown crown crown plus -", "cities")
TIMBUKTU.is_relic = True


COMPLEX_NUMBERS = Card("Complex Numbers", 4, "blue", "factory - lightbulb lightbulb")
COMPLEX_NUMBERS.is_relic = True


@COMPLEX_NUMBERS.cooperative(
    "You may reveal a hand card that has the same icons as one of your Active cards, in any slots. "
    "If you do, dominate an available epoch card of its epoch, without qualifying."
)
def complex_numbers(you: Player) -> None:
    def symbols(card: Card) -> list[str]:
        return sorted(slot for slot in card.icons if slot not in (None, "echo", "blank") and slot)

    wanted = list(map(symbols, you.active_cards()))
    if card := you.may_choose(you.hand, "reveal", lambda c: symbols(c) in wanted, shown=True):
        you.dominate_epoch(card.epoch)


NEWTON_WICKINS_TELESCOPE = Card(
    "Newton-Wickins Telescope", 5, "purple", "factory lightbulb factory -", "artifacts"
)
NEWTON_WICKINS_TELESCOPE.is_relic = True


@NEWTON_WICKINS_TELESCOPE.cooperative(
    "You may recycle any number of Influence cards. If you do, draw and play from the epoch equal "
    "to their number, and recycle that card if it has a clock."
)
def newton_wickins_telescope(you: Player) -> None:
    if recycled := you.may("recycle", you.influence, up_to=ALL):
        you.must("recycle", bearing("clock", [you.draw_and_play(len(recycled))]))


CHING_SHIH = Card("Ching Shih", 6, "red", "clock clock - leaf", "figures")
CHING_SHIH.is_relic = True


SAFETY_PIN = Card("Safety Pin", 7, "yellow", "- echo leaf leaf", "echoes")
SAFETY_PIN.is_relic = True


@SAFETY_PIN.echoes("Draw and score from epoch 7.")
def safety_pin_echo(you: Player) -> None:
    you.draw_and_score(7)


@SAFETY_PIN.supremacy("Recycle all your hand cards of epoch 7 or higher. Then draw from epoch 6.")
def safety_pin_demand(target: Player, activator: Player) -> None:
    target.must("recycle", [card for card in target.hand if card.epoch >= 7], ALL)
    target.draw(6)
