"""For the events that a tile causes, the name of our ruling on which one rests, or ""."""

from collections.abc import Callable
from typing import Final

from innovation_nb.board_game.rules.constants import ACTIONS, GUILD, WORKSHOP
from innovation_nb.board_game.rules.player import Player
from innovation_nb.core.events import Event

Footnote = Callable[[Player, Event], str]
_GAINS: Final = ("gain", "forfeit")


def _so_far(you: Player) -> list[Event]:
    return [e for e in (you.game.events or [])[: you.game.logged] if e.seat == you.seat]


def has_just_taken(you: Player, key: str) -> bool:
    return any(event.kind == "take" and event.item == key for event in _so_far(you))


def _gains_if(test: Callable[[Player], object], name: str) -> Footnote:
    return lambda you, event: name if event.kind in _GAINS and test(you) else ""


_WHITE_BRIDGE: Final = _gains_if(lambda you: you.white_bridge, "White Bridge counts")
_NO_BUILDING: Final = _gains_if(lambda you: you.time_travel, "No building")


def _neutral(kind: int) -> Footnote:
    return _gains_if(lambda you: you.neutral & you.by_kind[kind], "Neutral ones count")


def _aristocrats(you: Player, event: Event) -> str:
    if event.kind not in ("gain", "transform", "build"):
        return ""
    large = [
        e.item
        for e in _so_far(you)
        if e.kind == "build" and e.item.endswith(("palace", "university"))
    ]
    if large and large[-1].startswith("neutral"):
        return "Aristocrats' trigger"
    is_open = event.item == "power" or (event.kind != "gain" and len(you.game.players) < 3)
    return "Aristocrats' numbers" if is_open else ""


def _river_guardians(you: Player, event: Event) -> str:
    if event.kind == "bridge" or event.item == "bridges":
        return "Starting bridge"
    return _WHITE_BRIDGE(you, event)


def _futurists(you: Player, event: Event) -> str:
    game = you.game
    if event.kind == "arrange":
        return "Arranging the tiles"
    if event.kind == "time travel":
        is_open = game.turn == 0 and any(p.buildings.bit_count() != 2 for p in game.players)
        return "Futurists' moment" if is_open else "No declining"
    scored = [e.amount for e in _so_far(you) if e.kind == "gain" and e.item == "points"][-1:]
    crossed = [score for score in (30, 40) if you.points - sum(scored) < score <= you.points]
    if not crossed or event.kind not in _GAINS:
        return ""
    if game.phase != ACTIONS or game.to_move != you.seat:
        return "Profit at any time"
    return "Profit once" if crossed[1:] else ""


def _libellas(you: Player, event: Event) -> str:
    if event.kind != "take":
        return "Libellas' extras" if event.kind in _GAINS else ""
    is_from_tile = event.parent is not None and event.parent.kind == "take"
    return "Libellas' trigger" if is_from_tile else "Libellas' tiles"


def _ponte_vecchio(you: Player, event: Event) -> str:
    if event.kind == "bridge" or event.item == "bridges":
        return "Placing the White Bridge"
    names = {"steps": "Steps by bridge", "coins": "A city's bridges"}
    return names.get(event.item, "") if event.kind in _GAINS else ""


def _metropolis(you: Player, event: Event) -> str:
    is_open = event.kind == "gain" and (you.neutral or you.annexes or you.river_cities)
    return "Metropolis" if is_open else _NO_BUILDING(you, event)


def _constitution(you: Player, event: Event) -> str:
    is_open = event.kind == "gain" and (you.neutral or you.annexes or you.change("bridge value"))
    return "Constitution" if is_open else _NO_BUILDING(you, event)


def _urbaneure(you: Player, event: Event) -> str:
    return "Urbaneure's guild" if event.kind == "build" or event.item == "free guilds" else ""


BY_TILE: Final[dict[str, Footnote]] = {
    "aristocrats": _aristocrats,
    "river_guardians": _river_guardians,
    "futurists": _futurists,
    "libellas": _libellas,
    "mechas": lambda you, e: "Mechas' book actions" if e.item == "steps" and you.game.turn else "",
    "urbaneure": _urbaneure,
    "inv_census": _NO_BUILDING,
    "inv_communications": _NO_BUILDING,
    "inv_steel": _WHITE_BRIDGE,
    "inv_ponte_vecchio": _ponte_vecchio,
    "inv_metropolis": _metropolis,
    "inv_constitution": _constitution,
    "palace_step_points": lambda you, e: (
        "Palace 18" if e.item == "points" and you.game.phase != ACTIONS else ""
    ),
    "bonus_pass_bridges": lambda you, e: _WHITE_BRIDGE(you, e) if e.item == "points" else "",
    "bonus_pass_workshops": lambda you, e: (
        "Step as income" if e.item == "steps" else _neutral(WORKSHOP)(you, e)
    ),
    "book_workshop_points": _neutral(WORKSHOP),
    "book_free_workshop": lambda you, event: "Free workshop" if event.kind == "build" else "",
    "comp_guild_action": _neutral(GUILD),
    "comp_city_bonus": _gains_if(
        lambda you: has_just_taken(you, "comp_city_bonus"), "City bonus in time"
    ),
}
