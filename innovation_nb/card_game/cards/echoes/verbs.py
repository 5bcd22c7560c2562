"""The steps that several Echoes cards have in common."""

from functools import cache

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.moves import move
from innovation_nb.card_game.rules.places import AVAILABLE, PILES, Back
from innovation_nb.core.moves import Move


def bottom_card(
    you: Player, purpose: str, colors: list[str], optional: bool = False
) -> Card | None:
    """The bottom card of the stack that the player picks."""
    prompt = f"Choose the stack whose bottom card to {purpose}{', or pass' * optional}."
    color = you.choose_color(prompt, colors, optional)
    return you.stack(color)[-1] if color else None


def may_offer_bottom_card(you: Player, epoch: int) -> None:
    pile = you.game.piles[epoch]
    if pile and you.agrees(f"Make the bottom card of pile {epoch} an available epoch card?"):
        you.take_from_table("offer", pile[-1], AVAILABLE)


def draw_in_any_order(you: Player, epochs: list[int]) -> None:
    """The order decides which of the draws gives an Echoes card."""
    left = epochs.copy()
    while left:
        is_open = len(set(left)) > 1
        epoch = you.name_epoch(left, "Name the epoch to draw from next.") if is_open else left[0]
        left.remove(epoch)
        you.draw(epoch)


@cache
def _look_at(back: Back) -> Move:
    return move(f"look at {back}", back.index, PILES[back].part)


def look_at_a_pile(you: Player) -> None:
    game = you.game
    piles = {_look_at(back): back for back in game.rules.backs if game.piles[back.index]}
    if piles:
        back = piles[game.ask(you.seat, list(piles), "Choose a pile to look at.", False, "option")]
        game.changes += 1
        if game.events is not None:
            top = game.piles[back.index][0]
            name = top.name if top.is_named else None
            game.log("look", you.seat, name, back.epoch, PILES[back].name, "", 1 << you.seat)
