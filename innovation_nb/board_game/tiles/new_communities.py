"""The communities of Future & Past, and the Libellas' special tiles."""

from innovation_nb.board_game.rules import switches
from innovation_nb.board_game.rules.building import own_bridge_moves, place_bridge
from innovation_nb.board_game.rules.constants import PLACEMENTS, Goods
from innovation_nb.board_game.rules.house_rules import in_words, steps
from innovation_nb.board_game.rules.map import Field
from innovation_nb.board_game.rules.moves import move
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.tile import Effect, Tile
from innovation_nb.board_game.words.rulings import ours

ARISTOCRATS = Tile(
    "aristocrats",
    "community",
    "Aristocrats",
    "Start: 1 Law step, 1 Engineering step, 4 power. Per palace or university built: 1 tool, then "
    "Transform and Build with 3 shovels, or 2 shovels with two players.",
    now=steps(0, 1, 1, 0),
    expansion=True,
    notes=ours("Aristocrats' numbers", "Aristocrats' trigger"),
)


@ARISTOCRATS.on("now")
def aristocrats_power(you: Player) -> None:
    you.gain("power", 4)


@ARISTOCRATS.on("palace", "university", ordered=True)
def aristocrats(you: Player, field: Field) -> None:
    you.gain("tools", 1)
    you.gain("shovels", 2 if len(you.game.players) < 3 else 3)


RIVER_GUARDIANS = Tile(
    "river_guardians",
    "community",
    "River Guardians",
    "Start: 1 Law step, 1 Medicine step, 1 bridge. Income: 1 tool per bridge.",
    now=steps(0, 1, 0, 1),
    expansion=True,
    notes=ours("Starting bridge", "White Bridge counts"),
)


@RIVER_GUARDIANS.on("start", ordered=True)
def river_guardians_bridge(you: Player) -> None:
    place_bridge(you, own_bridge_moves(you), False)


@RIVER_GUARDIANS.on("income")
def river_guardians(you: Player) -> None:
    you.gain("tools", len(you.bridges))


FUTURISTS = Tile(
    "futurists",
    "community",
    "Futurists",
    "Start: 1 Law step, 1 Medicine step, 1 time travel tile. An income tile in rounds 2, 4 and 6, "
    "and a profit tile on first reaching 30 points and 40 points.",
    now=steps(0, 1, 0, 1),
    expansion=True,
    notes=[
        "The seven rewards on their tiles come from the owner of the game: see `futurists=`.",
        *ours("Futurists' moment", "Profit once", "Profit at any time", "Arranging the tiles"),
    ],
)


def lay_out(you: Player, rewards: list[Goods], when: str) -> Goods:
    options = [move(f"lay {in_words(goods)}", "arrange") for goods in rewards]
    answer = you.ask(list(dict.fromkeys(options)), f"Choose the reward for {when}.")
    goods = rewards[options.index(answer)]
    you.rewards_due = {**you.rewards_due, when: goods}
    you.game.note("arrange", you.seat, goods.copy(), 0, "", when)
    return goods


def set_aside(you: Player, when: str) -> Goods:
    goods = you.rewards_due.get(when, {})
    you.rewards_due = {other: due for other, due in you.rewards_due.items() if other != when}
    return goods


@FUTURISTS.on("arrange")
def futurists_arrange(you: Player) -> None:
    rewards = you.game.rules.futurists
    assert rewards is not None
    left = list(rewards["income"])
    for number in [2, 4, 6]:
        left.remove(lay_out(you, left, f"round {number}"))
    for score in [30, 40]:
        lay_out(you, list(rewards[f"profit_{score}"]), f"{score} points")


@FUTURISTS.on("head start")
def futurists_time_travel(you: Player) -> None:
    you.gain("time travel tiles", 1)


@FUTURISTS.on("income")
def futurists_income(you: Player) -> None:
    you.receive(you.game.rule, set_aside(you, f"round {you.game.round}"))


@FUTURISTS.on("points")
def futurists_profit(you: Player, points: int) -> None:
    for score in [score for score in (30, 40) if you.points >= score]:
        for item, amount in set_aside(you, f"{score} points").items():
            if item in PLACEMENTS:  # the effect that scored may be about to use a field
                you.game.postponed.append((you, you.game.rule, {item: amount}))
            else:
                you.gain(item, amount)


LIBELLAS = Tile(
    "libellas",
    "community",
    "Libellas",
    "With each of their first 4 competencies: 1 special tile, and 1 step and 1 book of its column.",
    expansion=True,
    notes=ours("Libellas' tiles", "Libellas' extras", "Libellas' trigger"),
)


@LIBELLAS.on("competency", ordered=True)
def libellas(you: Player, discipline: str) -> None:
    taken = you.tiles("special tile")
    left = [tile.take_move for tile in you.game.rules.pools["special tile"] if tile not in taken]
    if left and len(taken) < 4:
        waiting: list[Effect] = []
        you.take(you.ask(left, "Choose a special tile.").item, waiting)
        you.resolve(waiting)
    elif not you.game.plays_by(switches.LIBELLAS_KEEP_EXTRAS):
        return
    you.gain(f"{discipline} steps", 1)
    you.gain(f"{discipline} books", 1)


LIBELLAS_UNLOCK = Tile(
    "libellas_tool_unlock",
    "special tile",
    "tool and unlock",
    "Now: 1 tool, 1 unlock.",
    now={"tools": 1, "unlocks": 1},
    expansion=True,
)

LIBELLAS_COINS = Tile(
    "libellas_tool_coins",
    "special tile",
    "tool and coins",
    "Now: 1 tool, 3 coins.",
    now={"tools": 1, "coins": 3},
    expansion=True,
)

LIBELLAS_SCHOLAR = Tile(
    "libellas_scholar",
    "special tile",
    "scholar",
    "Now: 1 scholar.",
    now={"scholars": 1},
    expansion=True,
)

LIBELLAS_BRIDGE = Tile(
    "libellas_power_bridge",
    "special tile",
    "power and bridge",
    "Now: 4 power, and up to 1 bridge.",
    now={"power": 4, "bridges": 1},
    expansion=True,
    notes=ours("Libellas' tiles"),
)

MECHAS = Tile(
    "mechas",
    "community",
    "Mechas",
    "Start: 2 Engineering steps, 1 unlock. Per book action: 3 points, 1 step.",
    now={**steps(0, 0, 2, 0), "unlocks": 1},
    per={"book action": {"points": 3}},
    expansion=True,
    notes=ours("Mechas' book actions"),
)


@MECHAS.on("book action", ordered=True)
def mechas(you: Player, action: Tile) -> None:
    you.gain("steps", 1)


URBANEURE = Tile(
    "urbaneure",
    "community",
    "Urbaneure",
    "Start: 1 Banking step, 1 Law step. Per city founded: 3 power, and up to 1 free upgrade from "
    "workshop to guild.",
    now=steps(1, 1, 0, 0),
    per={"city": {"power": 3}},
    expansion=True,
    notes=ours("Urbaneure's guild"),
)


@URBANEURE.on("city", ordered=True)
def urbaneure(you: Player, city: list[Field]) -> None:
    you.gain("free guilds", 1)
