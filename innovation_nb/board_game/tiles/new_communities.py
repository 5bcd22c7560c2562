"""The communities of Future & Past, and the Libellas' special tiles."""

from innovation_nb.board_game.rules import switches
from innovation_nb.board_game.rules.building import bridge_ruling, own_bridge_moves, place_bridge
from innovation_nb.board_game.rules.constants import ACTIONS, PLACEMENTS, Goods
from innovation_nb.board_game.rules.house_rules import in_words, steps
from innovation_nb.board_game.rules.map import Field
from innovation_nb.board_game.rules.moves import move
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.tile import Effect, Tile
from innovation_nb.board_game.words.rulings import OPEN

ARISTOCRATS = Tile(
    "aristocrats",
    "community",
    "Aristocrats",
    "Start: 1 Law step, 1 Engineering step, 4 power. Per palace or university built: 1 tool, then "
    "Transform and Build with 3 shovels, or 2 shovels with two players.",
    now=steps(0, 1, 1, 0),
    expansion=True,
    notes=[OPEN[25], OPEN[26]],
)


@ARISTOCRATS.on("now")
def aristocrats_power(you: Player) -> None:
    you.gain("power", 4, OPEN[25])


@ARISTOCRATS.on("palace", "university", ordered=True)
def aristocrats(you: Player, field: Field) -> None:
    ruling = OPEN[26] if you.neutral & field.bit else None
    you.gain("tools", 1, ruling)
    if len(you.game.players) < 3:
        you.gain("shovels", 2, ruling or OPEN[25])
    else:
        you.gain("shovels", 3, ruling)


RIVER_GUARDIANS = Tile(
    "river_guardians",
    "community",
    "River Guardians",
    "Start: 1 Law step, 1 Medicine step, 1 bridge. Income: 1 tool per bridge.",
    now=steps(0, 1, 0, 1),
    expansion=True,
    notes=[OPEN[27], OPEN[28]],
)


@RIVER_GUARDIANS.on("start", ordered=True)
def river_guardians_bridge(you: Player) -> None:
    place_bridge(you, own_bridge_moves(you), False, OPEN[27])


@RIVER_GUARDIANS.on("income")
def river_guardians(you: Player) -> None:
    you.gain("tools", len(you.bridges), bridge_ruling(you))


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
        *[OPEN[3], OPEN[29], OPEN[30], OPEN[31]],
    ],
)


def lay_out(you: Player, rewards: list[Goods], when: str) -> Goods:
    options = [move(f"lay {in_words(goods)}", "arrange") for goods in rewards]
    answer = you.ask(list(dict.fromkeys(options)), f"Choose the reward for {when}.")
    goods = rewards[options.index(answer)]
    you.rewards_due = {**you.rewards_due, when: goods}
    you.game.note("arrange", you.seat, goods.copy(), 0, "", when, OPEN[31])
    return goods


def set_aside(you: Player, when: str) -> Goods:
    goods = you.rewards_due.get(when, {})
    you.rewards_due = {other: due for other, due in you.rewards_due.items() if other != when}
    return goods


@FUTURISTS.on("arrange")
def futurists_arrange(you: Player) -> None:
    rewards = you.game.rules.futurists
    assert rewards is not None
    left = rewards["income"].copy()
    for number in [2, 4, 6]:
        left.remove(lay_out(you, left, f"round {number}"))
    for score in [30, 40]:
        lay_out(you, rewards[f"profit_{score}"], f"{score} points")


@FUTURISTS.on("head start")
def futurists_time_travel(you: Player) -> None:
    latecomers = [other for other in you.game.players if other.buildings.bit_count() != 2]
    you.gain("time travel tiles", 1, OPEN[3] if latecomers else None)


@FUTURISTS.on("income")
def futurists_income(you: Player) -> None:
    you.receive(you.game.rule, set_aside(you, f"round {you.game.round}"))


@FUTURISTS.on("points")
def futurists_profit(you: Player, points: int) -> None:
    game = you.game
    ruling = OPEN[29] if you.points - points < 30 and you.points >= 40 else None
    if game.phase != ACTIONS or game.to_move != you.seat:
        ruling = OPEN[30]
    for score in [30, 40]:
        for item, amount in (
            set_aside(you, f"{score} points") if you.points >= score else {}
        ).items():
            if item in PLACEMENTS:  # the effect that scored may be about to use a field
                game.postponed.append((you, game.rule, {item: amount}))
            else:
                you.gain(item, amount, ruling)


LIBELLAS = Tile(
    "libellas",
    "community",
    "Libellas",
    "With each of their first 4 competencies: 1 special tile, and 1 step and 1 book of its column.",
    expansion=True,
    notes=[OPEN[32], OPEN[33], OPEN[34]],
)


@LIBELLAS.on("competency", ordered=True)
def libellas(you: Player, discipline: str) -> None:
    taken = you.tiles("special tile")
    left = [tile.take_move for tile in you.game.rules.pools["special tile"] if tile not in taken]
    if left and len(taken) < 4:
        waiting: list[Effect] = []
        cause = you.game.cause  # a tile being taken, unless a school or university was built
        ruling = OPEN[34] if cause is not None and cause.kind == "take" else OPEN[32]
        you.take(you.ask(left, "Choose a special tile.").item, waiting, ruling)
        you.resolve(waiting)
    elif not you.game.plays_by(switches.LIBELLAS_KEEP_EXTRAS):
        return
    you.gain(f"{discipline} steps", 1, OPEN[33])
    you.gain(f"{discipline} books", 1, OPEN[33])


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
    notes=[OPEN[32]],
)

MECHAS = Tile(
    "mechas",
    "community",
    "Mechas",
    "Start: 2 Engineering steps, 1 unlock. Per book action: 3 points, 1 step.",
    now={**steps(0, 0, 2, 0), "unlocks": 1},
    per={"book action": {"points": 3}},
    expansion=True,
    notes=[OPEN[35]],
)


@MECHAS.on("book action", ordered=True)
def mechas(you: Player, action: Tile) -> None:
    you.gain("steps", 1, OPEN[35])


URBANEURE = Tile(
    "urbaneure",
    "community",
    "Urbaneure",
    "Start: 1 Banking step, 1 Law step. Per city founded: 3 power, and up to 1 free upgrade from "
    "workshop to guild.",
    now=steps(1, 1, 0, 0),
    per={"city": {"power": 3}},
    expansion=True,
    notes=[OPEN[36]],
)


@URBANEURE.on("city", ordered=True)
def urbaneure(you: Player, city: list[Field]) -> None:
    you.gain("free guilds", 1, OPEN[36])
