"""The conversions that would pay for an action."""

from innovation_nb.board_game.rules import moves
from innovation_nb.board_game.rules.actions import (
    action_price,
    advance_price,
    invention_price,
    turn_moves,
    upgrade_price,
)
from innovation_nb.board_game.rules.constants import BOOKS_OF, WORKSHOP, Goods
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.transforming import shovels_to_home, work_price
from innovation_nb.core.moves import Move


def within_means(you: Player) -> list[Move]:
    """The player's moves if every conversion could be had at once: all that some might pay for."""
    power = you.bowl_3 + you.bowl_2 // 2
    rich = you.copy(you.game)
    rich.coins += power + you.tools + you.scholars + you.has("books")
    rich.tools += power // 3 + you.scholars
    rich.scholars += min(power // 5, you.scholar_supply)
    rich.set_books([books + power // 5 for books in you.books])
    rich.bowl_3 = power
    return turn_moves(rich)


def price_of(you: Player, move: Move) -> Goods:
    """With shovels and leaps it includes the workshop that they are for."""
    kind = move.kind
    if kind == "build" or kind == "leap":
        price = work_price(you, shovels_to_home(you, move.item), 0, True)
        if kind == "leap":
            fare = you.tableau.leaps[0].price
            price[fare] = price.get(fare, 0) + 1
        return price
    if kind == "upgrade":
        return upgrade_price(you, move.item, move.number)
    if kind == "send":
        return {"scholars": 1}
    if kind == "advance":
        return advance_price(you, move.item)
    if kind == "invent":
        return invention_price(you, move.item)
    if not kind.endswith(" action"):
        return {}
    return action_price(you, move.item)


def with_workshop(you: Player, move: Move) -> Goods:
    """The price of an action that gives shovels and of a workshop; empty if that needs no help."""
    is_digging = move.kind.endswith(" action") and move.item.only_places == "shovels"
    if not is_digging or not you.on_display(WORKSHOP):
        return {}
    workshop = work_price(you, 0, 0, True)
    if you.can_pay(workshop):
        return {}
    price = price_of(you, move)
    return {**price, **{item: price.get(item, 0) + more for item, more in workshop.items()}}


def fundings(you: Player, price: Goods) -> list[list[Move]]:
    """Up to two ways to raise a price: from power first, or with as few sacrifices as can be."""
    freely = _funding(you, price, you.bowl_3 + you.bowl_2 // 2)
    if freely is None:
        return []
    sparing = _funding(you, price, you.bowl_3) if moves.SACRIFICE in freely else None
    return [freely] if sparing is None or sparing == freely else [freely, sparing]


def _funding(you: Player, price: Goods, most_power: int) -> list[Move] | None:
    """Power pays for what it can, up to `most_power`; spare scholars, tools and books the rest."""
    plan: list[Move] = []
    power = price.get("power", 0)
    books, spare_books = you.books.copy(), -price.get("books", 0)
    for item, amount in price.items():
        if item in BOOKS_OF:
            books[BOOKS_OF[item]] -= amount
    for discipline in range(4):
        while books[discipline] < 0:
            plan.append(moves.POWER_TO_BOOK[discipline])
            books[discipline] += 1
        spare_books += books[discipline]
    while spare_books < 0:
        plan.append(moves.POWER_TO_BOOK[0])
        spare_books += 1
    scholars = you.scholars - price.get("scholars", 0)
    if -scholars > you.scholar_supply:
        return None
    while scholars < 0:
        plan.append(moves.POWER_TO_SCHOLAR)
        scholars += 1
    power += 5 * len(plan)
    tools, coins = you.tools - price.get("tools", 0), you.coins - price.get("coins", 0)
    while tools < 0:
        if power + 3 <= most_power:
            plan.append(moves.POWER_TO_TOOL)
            power += 3
        elif scholars:
            plan.append(moves.SCHOLAR_TO_TOOL)
            scholars -= 1
        else:
            return None
        tools += 1
    while coins < 0:
        if power < most_power:
            plan.append(moves.POWER_TO_COIN)
            power += 1
        elif tools:
            plan.append(moves.TOOL_TO_COIN)
            tools -= 1
        elif spare_books:
            discipline = books.index(max(books))
            plan.append(moves.BOOK_TO_COIN[discipline])
            books[discipline] -= 1
            spare_books -= 1
        elif scholars:
            plan += [moves.SCHOLAR_TO_TOOL, moves.TOOL_TO_COIN]
            scholars -= 1
        else:
            return None
        coins += 1
    sacrifices = max(0, power - you.bowl_3)
    return [moves.SACRIFICE] * sacrifices + plan if 2 * sacrifices <= you.bowl_2 else None
