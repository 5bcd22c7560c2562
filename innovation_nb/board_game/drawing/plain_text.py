"""The game as plain text, for a terminal or a screen reader."""

from collections.abc import Iterable, Iterator, Sequence

from innovation_nb.board_game.drawing.scene import BoardScene
from innovation_nb.board_game.drawing.score_sheet import score_rows
from innovation_nb.board_game.rules import constants
from innovation_nb.board_game.rules.house_rules import in_words
from innovation_nb.board_game.rules.map import Field

_LETTERS = {name: name[0] for name in constants.BUILDINGS}
_KEY = (
    "Fields: Desert Plains Swamp Lake Forest Mountain Wasteland, ~ river.\n"
    "Pieces, after the owner: workshop guild school university palace tower monument,"
    " * time travel."
)


def map_text(scene: BoardScene, fields: Sequence[Field]) -> Iterator[str]:
    """The fields in rows, under the numbers of the columns of rows A, C, E, G and I."""
    cells: dict[str, str] = {}
    for player, owner in zip(scene.players, scene.owners, strict=True):
        cells |= dict.fromkeys(player["time_travel"], f"{owner.letter}*")
        for name, building in player["buildings"].items():
            cells[name] = owner.letter + _LETTERS[building.removeprefix("neutral ")]
    first, last = (pick(field.column for field in fields) for pick in (min, max))
    yield "   " + "".join(f"{column + 1:<6}" for column in range(first, last + 1)).rstrip()
    rows: dict[str, str] = {}
    for field in sorted(fields, key=lambda field: (field.row, field.column)):
        landscape = scene.position["landscapes"].get(field.name, field.landscape)
        cell = "~" if field.is_river else landscape[0].upper()
        cell += f":{cells[field.name]}" if field.name in cells else ""
        indent = 6 * (field.column - first) + 3 * (field.row % 2)
        rows[field.name[0]] = rows.get(field.name[0], "").ljust(indent) + cell
    yield from (f"{letter}  {row}" for letter, row in rows.items())
    yield _KEY


def game_text(scene: BoardScene) -> str:
    lines = [scene.summary, ""]
    lines += map_text(scene, scene.rules.board.fields)
    for seat in range(len(scene.players)):
        lines += ["", *_player(scene, seat)]
    return "\n".join([*lines, "", *_table(scene), *_score_sheet(scene)])


def _score_sheet(scene: BoardScene) -> Iterator[str]:
    if rows := score_rows(scene):
        yield f"\nScore sheet ({', '.join(scene.names)}):"
        width = max(map(len, rows))
        for part, points in rows.items():
            yield f"    {part:<{width}}" + "".join(f"{value:>5}" for value in points)


def _tiles(scene: BoardScene, keys: Iterable[str | None], used: Sequence[str] = ()) -> str:
    return ", ".join(scene.tiles[key].label + " (X)" * (key in used) for key in keys if key)


def _lines(entries: dict[str, str], indent: str = "") -> Iterator[str]:
    return (f"{indent}{title}: {entry}" for title, entry in entries.items() if entry)


def _numbers(values: dict[str, int]) -> str:
    return ", ".join(f"{name} {value}" for name, value in values.items() if value)


def _player(scene: BoardScene, seat: int) -> Iterator[str]:
    player = scene.players[seat]
    used = player["used_actions"]
    facts = [_tiles(scene, [player["community"], player["landscape"]], used), scene.status(seat)]
    yield f"[{scene.owners[seat].letter}] {', '.join(filter(None, [scene.names[seat], *facts]))}"
    goods = {item: player[item] for item in ("points", "coins", "tools", "scholars")}
    goods |= {f"{name} books": count for name, count in player["books"].items()}
    goods |= {"keys": player["keys"], "unlocks": player["unlocks"]}
    if player["landscape"]:
        yield f"    {in_words(goods | {'annexes': player['spare_annexes']}) or 'No resources'}"
        yield (
            f"    Power {'/'.join(map(str, player['power']))}, shipping {player['shipping']}, "
            f"tools per shovel {3 - player['transformation']}"
        )
    buildings = (
        f"{name} {building}" + " with annex" * (name in player["annexes"])
        for name, building in player["buildings"].items()
    )
    bridges = ("-".join(b) + " (white)" * (b == player["white_bridge"]) for b in player["bridges"])
    spaces = player["scholar_spaces"].items()
    entries = {
        "Knowledge": _numbers(player["knowledge"]),
        "Scholar spaces": ", ".join(f"{name} {'+'.join(map(str, held))}" for name, held in spaces),
        "Buildings": ", ".join(buildings),
        "Bridges": ", ".join(bridges),
        "Time travel": ", ".join(player["time_travel"]),
        "Cities": "; ".join(map(" ".join, player["cities"])),
        "Round bonus": _tiles(scene, [player["round_bonus"]], used),
        "Palace": _tiles(scene, [player["palace"] or player["drafted_palace"]], used),
        "Competencies": _tiles(scene, player["competencies"] + player["special_tiles"], used),
        "Inventions": _tiles(scene, player["inventions"], used),
        "City markers": _tiles(scene, player["city_markers"]),
        "Still due": "; ".join(f"{k}: {in_words(g)}" for k, g in player["rewards_due"].items()),
    }
    yield from _lines(entries, "    ")


def _table(scene: BoardScene) -> Iterator[str]:
    position = scene.position
    rounds = enumerate(position["round_tiles"], 1)
    bonuses = position["round_bonuses"].items()
    competencies = position["competencies"].items()
    entries = {
        "Sets": "".join(f"\n    {_tiles(scene, keys.values())}" for keys in position["sets"]),
        "Draft": _tiles(scene, position["draft"]),
        "Turn order": ", ".join(scene.names[seat] for seat in position["turn_order"]),
        "Round tiles": "; ".join(f"{n} {scene.tiles[key].label}" for n, key in rounds),
        "Final tile": _tiles(scene, [position["final_tile"]]),
        "Book actions": _tiles(scene, position["book_actions"]),
        "X-markers": ", ".join(scene.tiles[key].name for key in position["used_actions"]),
        "Round bonuses": ", ".join(f"{scene.tiles[key].label} (+{n})" for key, n in bonuses),
        "Palaces": _tiles(scene, position["palaces"]),
        "Inventions": _tiles(scene, position["inventions"]),
        **{
            f"Competencies, {name}": _tiles(
                scene, (k for k in keys if scene.left(k, "competencies"))
            )
            for name, keys in competencies
        },
    }
    if dummy := position["dummy"]:
        entries["Dummy"] = (
            f"{_numbers(dummy['knowledge'])}; territory {dummy['territory'] or 'hidden'}"
        )
    return (line.replace(": \n", ":\n") for line in _lines(entries))
