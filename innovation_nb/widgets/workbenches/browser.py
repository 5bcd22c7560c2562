"""The card and tile browser."""

from functools import partial
from textwrap import shorten
from typing import Any, cast

from innovation_nb.board_game import AgeOfInnovation
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.card_game import Card, Innovation
from innovation_nb.card_game.drawing import art
from innovation_nb.card_game.drawing.cards import face
from innovation_nb.card_game.rules.icons import ALL_ICONS, COLORS
from innovation_nb.card_game.words.vocabulary import COLOR_WORDS, ICON_WORDS
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.display.svg import LINE, MUTED, PANEL
from innovation_nb.core.display.svg_layout import Block, box, column, flow, phrase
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
from innovation_nb.widgets.workbenches.catalog import (
    CARD_FILTERS,
    TILE_FILTERS,
    Entry,
    entries,
    printings,
)

_GALLERY_WIDTH = 352
_STATIC_MOST = 12  # a saved notebook keeps a picture of this many results
_ORDERS = {"color": COLORS, "icon": ALL_ICONS, "featured": ALL_ICONS}
_WORDS = {"color": COLOR_WORDS, "icon": ICON_WORDS, "featured": ICON_WORDS}
_ORIGINS = {
    "base": "The same in all editions",
    "fourth": "New in the fourth edition",
    "cities": "Cities of Destiny",
    "echoes": "Echoes of the Past",
    "artifacts": "Artifacts of History",
}
_TAGS = {
    "[R]": "Our reading, not the publisher's word.",
    "[unsettled]": "The sources leave it open or disagree.",
    "[BGA]": "As Board Game Arena plays it.",
}


class Browser(Bench):
    """`found` lists the cards and tiles that match, and `selected` is the one on show."""

    _esm = script("form.js", "browser.js")
    _css = styles("form.css", "browser.css")

    def __init__(
        self, catalog: list[Entry], search: str, filters: dict[str, Any], is_one_game: bool
    ) -> None:
        self._catalog = catalog
        self._is_one_game = is_one_game  # otherwise the base game comes first
        self._values = {
            name: values
            for name in CARD_FILTERS + TILE_FILTERS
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
        return [entry.component for entry in self._found]

    @property
    def selected(self) -> Component | None:
        return self._selected.component if self._selected else None

    # Searching.

    def _search(self, text: str) -> None:
        if not isinstance(text, str) or len(text) > MAX_TEXT:
            raise ValueError(f"A search is text of up to {MAX_TEXT} characters, not {shown(text)}.")
        self._text = text
        closeness = {
            entry: entry.closeness(text, self._in_rulings)
            for entry in self._catalog
            if self._shelf in ("all", _shelf(entry))
            and all(value in entry.facets.get(name, ()) for name, value in self._filters.items())
        }
        self._found = [entry for entry, match in closeness.items() if match]
        if not (self._is_one_game or "set" in self._filters):
            base = [entry for entry in self._found if entry.facets.get("set", ["base"]) == ["base"]]
            named = [entry for entry in self._found if closeness[entry] == 3]
            self._found = base + ([] if {*named} & {*base} else named) or self._found
        self._selected = max(self._found, key=closeness.__getitem__, default=None)

    def _filter(self, name: str, value: str) -> None:
        """Nothing is both a card and a tile, so a filter lifts those of the other game."""
        kin = CARD_FILTERS if name in CARD_FILTERS else TILE_FILTERS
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
        self._selected = next((e for e in self._found if _target(e) == target), self._selected)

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
        for shelf, names in [("card", CARD_FILTERS), ("tile", TILE_FILTERS)]:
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
        shelves = [_shelf(entry) for entry in self._found]
        counts = [counted(shelves.count(shelf), shelf) for shelf in dict.fromkeys(shelves)]
        names = (entry.component.name for entry in self._catalog)
        return listed(counts) or f"Nothing matches.{did_you_mean(self._text, names)}"

    def _gallery(self, found: list[Entry]) -> str:
        groups: dict[str, list[Block]] = {}
        for entry in found:
            groups.setdefault(entry.group, []).append(_thumbnail(entry))
        sections = [
            column([phrase(title, 15, bold=True), flow(blocks, _GALLERY_WIDTH, 8)], 4)
            for title, blocks in groups.items()
        ]
        whole = column(sections or [phrase("Nothing matches.", 15, MUTED)], 12)
        marks = [_target(self._selected)] if self._selected else []
        return art.finished(whole._replace(width=_GALLERY_WIDTH), marks)

    def picture(self) -> Picture:
        first = self._found[:_STATIC_MOST]
        names = [entry.component.name for entry in first] + ["…"] * (first != self._found)
        text = f"{self._summary()}: {', '.join(names)}" if names else self._summary()
        return Picture(self._gallery(first), text, text)

    def contents(self) -> dict[str, Any]:
        details = self._selected and _details(self._selected)
        return {"svg": self._gallery(self._found), "alt": self._summary(), "details": details}


def _shelf(entry: Entry) -> str:
    return "card" if isinstance(entry.component, Card) else "tile"


def _target(entry: Entry) -> str:
    return f"{_shelf(entry)}:{entry.component.key}"


def _thumbnail(entry: Entry) -> Block:
    if isinstance(entry.component, Card):
        return face(entry.component)
    tile, most = cast(Tile, entry.component), _GALLERY_WIDTH - 16
    title = f"{tile.number}: " * bool(tile.number) + tile.label[0].upper() + tile.label[1:]
    gist = shorten(tile.text, 58, placeholder="…")
    body = column([phrase(title, 14, bold=True, most=most), phrase(gist, 12, MUTED)], 2)
    svg = box(_GALLERY_WIDTH, 45, PANEL, LINE, 6) + body.at(8, 6)
    return Block(_GALLERY_WIDTH, 45, svg).named(_target(entry))


def _details(entry: Entry) -> dict[str, Any]:
    component = entry.component
    details: dict[str, Any] = {"name": component.name, "text": "", "pictures": []}
    if isinstance(component, Card):
        versions = printings(component)
        differs = len(versions) > 1
        facts = ["The editions differ" if differs else _ORIGINS.get(component.printed_in, "")]
        for edition, card in versions.items():
            picture = card.picture(edition if differs else None)
            caption = f"{edition.capitalize()} edition" * differs
            details["pictures"].append(
                {"caption": caption, "svg": picture.svg, "alt": picture.text}
            )
    else:
        facts = [entry.group, *entry.facets["box"]]
        details["text"] = component.text
    details["facts"] = " · ".join(filter(None, facts + ["house rule"] * entry.is_house_rule))
    rulings = component.rulings()
    key = " ".join(f"{tag} {meaning}" for tag, meaning in _TAGS.items() if tag in " ".join(rulings))
    return details | {"rulings": rulings, "key": key, "code": component.code()}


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
        return Browser(entries(Innovation) + entries(AgeOfInnovation), search, filters, False)
    if not issubclass(game if isinstance(game, type) else type(game), Game):
        raise TypeError(
            f"browser takes Innovation, AgeOfInnovation, a game or text, not {shown(game)}."
        )
    return Browser(entries(game), search, filters, isinstance(game, Game))
