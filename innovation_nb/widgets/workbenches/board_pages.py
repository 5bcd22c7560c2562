"""The board editor's pages that belong to no one player: the table, the turn and the rules."""

from functools import partial
from typing import TYPE_CHECKING, Any

from innovation_nb.board_game.rules.constants import DISCIPLINES, TERRITORY_TILES
from innovation_nb.board_game.rules.switches import SWITCHES
from innovation_nb.widgets.workbenches import board_edits as edits
from innovation_nb.widgets.workbenches.bench import Control, Form, menu, note, number, toggles
from innovation_nb.widgets.workbenches.board_edits import Data

if TYPE_CHECKING:
    from innovation_nb.widgets.workbenches.board_editor import BoardEditor

_DONE = {"acted": "Has acted", "second_action": "Is on a second action"}


def _setter(editor: BoardEditor, key: str) -> partial[None]:
    return partial(editor.edit, dict.__setitem__, key)


def table_page(editor: BoardEditor) -> Form:
    position = editor.view.position

    def places(display: str, kind: str, labels: list[str], keys: list[Any]) -> list[Control]:
        pool = {None: "none", **editor.pool(kind)} if kind == "invention" else editor.pool(kind)
        return [
            menu(label, pool, key, partial(editor.edit, edits.lay, display, place))
            for place, (label, key) in enumerate(zip(labels, keys, strict=True))
        ]

    def numbered(display: str, kind: str) -> list[Control]:
        labels = [str(place + 1) for place in range(len(position[display]))]
        return places(display, kind, labels, position[display])

    labels = [f"{name.capitalize()} {row}" for name in DISCIPLINES for row in (1, 2, 3)]
    finals, on_final = editor.pool("final tile"), _setter(editor, "final_tile")
    return {
        "Rounds": [
            *numbered("round_tiles", "round tile"),
            menu("Final", finals, position["final_tile"], on_final),
        ],
        "Spare bonuses": _spare_bonuses(editor),
        "Book actions": numbered("book_actions", "book action"),
        "Palaces": numbered("palaces", "palace"),
        "Inventions": numbered("inventions", "invention"),
        "Competencies": places(
            "competencies", "competency", labels, edits.competency_places(position)
        ),
        **({"Dummy": _dummy(editor)} if position["dummy"] else {}),
    }


def _spare_bonuses(editor: BoardEditor) -> list[Control]:
    position = editor.view.position
    spare, held = position["round_bonuses"], [p["round_bonus"] for p in position["players"]]
    free = {key: name for key, name in editor.pool("round bonus").items() if key not in held}

    def lay(data: Data, place: int, key: str) -> None:
        keys = edits.swap_into(list(spare), place, key)
        data["round_bonuses"] = {
            new: spare.get(new, spare[old]) for old, new in zip(spare, keys, strict=True)
        }

    def set_coins(data: Data, key: str, coins: Any) -> None:
        data["round_bonuses"][key] = coins

    controls = []
    for place, (key, coins) in enumerate(spare.items()):
        controls += [
            menu(f"Bonus {place + 1}", free, key, partial(editor.edit, lay, place)),
            number(f"Coins on {place + 1}", coins, 0, 99, partial(editor.edit, set_coins, key)),
        ]
    return controls


def _dummy(editor: BoardEditor) -> list[Control]:
    dummy = editor.view.position["dummy"]

    def set_level(data: Data, name: str, level: Any) -> None:
        data["dummy"]["knowledge"][name] = level

    def set_territory(data: Data, size: int) -> None:
        data["dummy"]["territory"] = size

    return [
        *(
            number(name.capitalize(), level, 0, 12, partial(editor.edit, set_level, name))
            for name, level in dummy["knowledge"].items()
        ),
        menu("Territory", TERRITORY_TILES, dummy["territory"], partial(editor.edit, set_territory)),
    ]


def turn_page(editor: BoardEditor) -> Form:
    position, names = editor.view.position, editor.view.names

    def order(key: str) -> list[Control]:
        seats = position[key]

        def put(data: Data, place: int, seat: int) -> None:
            data[key] = edits.swap_into(seats, place, seat)
            data["to_move"] = position["to_move"]

        options = {seat: names[seat] for seat in sorted(seats)}
        return [
            menu(str(place + 1), options, seat, partial(editor.edit, put, place))
            for place, seat in enumerate(seats)
        ]

    def switch(key: str) -> None:
        _setter(editor, key)(not position[key])

    mover = position["players"][position["to_move"]]
    own = [mover[slot] for slot in edits.SINGLE.values()]
    own += [key for slot in edits.SEVERAL.values() for key in mover[slot]]
    spaces = {
        key: tile.name
        for key, tile in editor.rules.tiles.items()
        if tile.kind == "power action"
        or key in position["book_actions"]
        or (tile.has_action and key in own)
    }
    on_unlock = _setter(editor, "unlocked")
    return {
        "Turn order": order("turn_order"),
        "Next round": order("next_order") or [note("Players join this order as they pass.")],
        "This turn": [
            number("Number", position["turn"], 1, 999, _setter(editor, "turn")),
            toggles("Done", _DONE, [key for key in _DONE if position[key]], switch),
            menu("Unlocked", {None: "nothing", **spaces}, position["unlocked"], on_unlock),
        ],
    }


def rules_page(editor: BoardEditor) -> Form:
    has_expansion = editor.rules.future_and_past

    def switch_expansion(_: bool) -> None:
        """Each box has its own tiles, so the seed lays out those that no longer fit."""
        with editor.changing() as position:
            editor.options["future_and_past"] = not has_expansion
            if has_expansion:
                editor.options["futurists"] = None
                tiles = editor.rules.tiles
                edits.put_away(position, {key for key in tiles if tiles[key].expansion})

    box = {True: "Future & Past"}
    return {
        "Box": [toggles("Expansion", box, [has_expansion], switch_expansion)],
        "Switches": [editor.switch_buttons(SWITCHES)],
    }
