"""The card and tile browser."""

from functools import partial
from itertools import chain
from typing import Any

from innovation_nb.board_game import AgeOfInnovation
from innovation_nb.card_game import Innovation
from innovation_nb.card_game.drawing import art
from innovation_nb.card_game.rules.icons import ALL_ICONS, COLORS
from innovation_nb.card_game.words.vocabulary import COLOR_WORDS, ICON_WORDS
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.display.svg import MUTED
from innovation_nb.core.display.svg_layout import Block, column, flow, phrase
from innovation_nb.core.game import Game
from innovation_nb.core.rules import Component
from innovation_nb.core.text import MAX_TEXT, counted, did_you_mean, listed
from innovation_nb.core.validation import keyed, shown, words
from innovation_nb.widgets.assets import script, styles
from innovation_nb.widgets.workbenches.bench import (
    Bench,
    Form,
    button,
    menu,
    note,
    search_box,
    toggles,
)
from innovation_nb.widgets.workbenches.catalog import FILTERS, GALLERY_WIDTH, Exhibit, exhibits

_STATIC_MOST = 12  # a saved notebook keeps a picture of this many results
_ORDERS = {"color": COLORS, "icon": ALL_ICONS, "featured": ALL_ICONS}
_WORDS = {"color": COLOR_WORDS, "icon": ICON_WORDS, "featured": ICON_WORDS}


class Browser(Bench):
    """`found` lists the cards and tiles that match, and `selected` is the one on show."""

    _esm = script("form.js", "browser.js")
    _css = styles("form.css", "browser.css")

    def __init__(
        self, catalog: list[Exhibit], search: str, filters: dict[str, Any], is_one_game: bool
    ) -> None:
        self._catalog = catalog
        self._is_one_game = is_one_game  # otherwise the base game comes first
        self._values = {
            name: values
            for name in chain(*FILTERS.values())
            if (values := list(dict.fromkeys(v for e in catalog for v in e.facets.get(name, []))))
        }
        names = words("a filter", self._values)
        self._filters = {
            name: _WORDS.get(name, words("one of its values", self._values[name])).read(
                str(value), name
            )
            for name, value in keyed(filters, "browser", names).items()
        }
        self._shelf, self._in_rulings = "all", False
        self._search(search)
        super().__init__()
        self.refresh()

    @property
    def found(self) -> list[Component]:
        return [each.component for each in self._found]

    @property
    def selected(self) -> Component | None:
        return self._selected.component if self._selected else None

    # Searching.

    def _search(self, text: str) -> None:
        if not isinstance(text, str) or len(text) > MAX_TEXT:
            raise ValueError(f"A search is text of up to {MAX_TEXT} characters, not {shown(text)}.")
        self._text = text
        closeness = {
            each: each.closeness(text, self._in_rulings)
            for each in self._catalog
            if self._shelf in ("all", each.shelf)
            and all(value in each.facets.get(name, ()) for name, value in self._filters.items())
        }
        self._found = [each for each, match in closeness.items() if match]
        if not (self._is_one_game or "set" in self._filters):
            base = [each for each in self._found if each.facets.get("set", ["base"]) == ["base"]]
            named = [each for each in self._found if closeness[each] == 3]
            self._found = base + ([] if {*named} & {*base} else named) or self._found
        self._selected = max(self._found, key=closeness.__getitem__, default=None)

    def _filter(self, name: str, value: str) -> None:
        """Nothing is both a card and a tile, so a filter lifts those of the other game."""
        kin = next(names for names in FILTERS.values() if name in names)
        chosen = self._filters | {name: value}
        self._filters = {each: chosen[each] for each in kin if chosen.get(each)}
        self._search(self._text)

    def _pick_shelf(self, shelf: str) -> None:
        self._shelf, self._filters = shelf, {}
        self._search(self._text)

    def _toggle_rulings(self, _: object) -> None:
        self._in_rulings = not self._in_rulings
        self._search(self._text)

    def _clear(self) -> None:
        self._filters = {}
        self._search("")

    def click(self, target: str) -> None:
        self._selected = next((e for e in self._found if e.target == target), self._selected)

    # What is shown.

    def form(self) -> Form:
        pressed = ["rulings"] * self._in_rulings
        first = [
            search_box("Name or words of the text", self._text, self._search),
            toggles("Where", {"rulings": "Rulings too"}, pressed, self._toggle_rulings),
            button("Clear", self._clear, enabled=bool(self._text or self._filters)),
            note(self._summary()),
        ]
        if "epoch" in self._values and "kind" in self._values:
            shelves = {"all": "All", "card": "Cards", "tile": "Tiles"}
            first.insert(1, toggles("Game", shelves, [self._shelf], self._pick_shelf))
        rows = {"Search": first}
        for shelf, names in FILTERS.items():
            if self._shelf in ("all", shelf) and names[0] in self._values:
                rows[f"{shelf.capitalize()}s"] = [
                    menu(
                        name.capitalize(),
                        {"": "base first" if name == "set" and not self._is_one_game else "any"}
                        | {v: v for v in _ORDERS.get(name, self._values[name])},
                        self._filters.get(name, ""),
                        partial(self._filter, name),
                    )
                    for name in names
                ]
        return rows

    def _summary(self) -> str:
        shelves = [each.shelf for each in self._found]
        counts = [counted(shelves.count(shelf), shelf) for shelf in dict.fromkeys(shelves)]
        names = (each.component.name for each in self._catalog)
        return listed(counts) or f"Nothing matches.{did_you_mean(self._text, names)}"

    def _gallery(self, found: list[Exhibit]) -> str:
        groups: dict[str, list[Block]] = {}
        for each in found:
            groups.setdefault(each.group, []).append(each.thumbnail())
        sections = [
            column([phrase(title, 15, bold=True), flow(blocks, GALLERY_WIDTH, 8)], 4)
            for title, blocks in groups.items()
        ]
        whole = column(sections or [phrase("Nothing matches.", 15, MUTED)], 12)
        marks = [self._selected.target] if self._selected else []
        return art.finished(whole._replace(width=GALLERY_WIDTH), marks)

    def picture(self) -> Picture:
        first = self._found[:_STATIC_MOST]
        names = [each.component.name for each in first] + ["…"] * (first != self._found)
        text = f"{self._summary()}: {', '.join(names)}" if names else self._summary()
        return Picture(self._gallery(first), text, text)

    def contents(self) -> dict[str, Any]:
        details = self._selected and self._selected.details()
        return {"svg": self._gallery(self._found), "alt": self._summary(), "details": details}


def browser(
    game: Game | type[Game] | str | None = None, search: str = "", **filters: object
) -> Browser:
    """Search the cards and tiles, and read their text, rulings, editions and code.

    game: `Innovation` or `AgeOfInnovation` for that game alone, or a game to include its house
        rules. Text in this place is the search: `browser("splay left")`.
    filters: set, epoch, color, icon, featured, dogma and editions for cards; kind and box for
        tiles. Without `set`, other sets show only for a name, or if the base game has no match.
    """
    if isinstance(game, str):
        game, search = None, f"{game} {search}".strip()
    if game is None:
        return Browser(exhibits(Innovation) + exhibits(AgeOfInnovation), search, filters, False)
    if not issubclass(game if isinstance(game, type) else type(game), Game):
        raise TypeError(
            f"browser takes Innovation, AgeOfInnovation, a game or text, not {shown(game)}."
        )
    return Browser(exhibits(game), search, filters, isinstance(game, Game))
