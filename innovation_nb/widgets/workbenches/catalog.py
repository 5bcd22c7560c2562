"""The cards and tiles of both games, as the browser searches, filters and shows them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from textwrap import shorten
from typing import Any, ClassVar

from innovation_nb.board_game import AgeOfInnovation, Tile
from innovation_nb.board_game.positions.setup import catalogue
from innovation_nb.card_game import Card, Innovation
from innovation_nb.card_game.cards import deck
from innovation_nb.card_game.drawing.cards import face
from innovation_nb.card_game.rules.editions import EDITIONS, EXPANSIONS
from innovation_nb.card_game.rules.icons import ALL_ICONS, plural
from innovation_nb.card_game.rules.sets import card_set
from innovation_nb.core.display.svg import LINE, MUTED, PANEL
from innovation_nb.core.display.svg_layout import Block, box, column, phrase
from innovation_nb.core.game import Game
from innovation_nb.core.rules import Component
from innovation_nb.core.text import spelling, split

GALLERY_WIDTH = 352
FILTERS = {  # by shelf
    "card": ["set", "epoch", "color", "icon", "featured", "dogma", "editions"],
    "tile": ["kind", "box"],
}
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


class Exhibit(ABC):
    """A card or tile. `facets` has the values under which each filter lists it."""

    shelf: ClassVar[str]
    synonyms: ClassVar[Mapping[str, str]]
    facets: dict[str, list[str]]
    group: str

    def __init__(self, component: Component, is_house_rule: bool, texts: list[str]) -> None:
        self.component = component
        self.is_house_rule = is_house_rule
        self.target = f"{self.shelf}:{component.key}"
        self._name = spelling(component.name)
        self._words = _spaced([component.name, *texts, "house rule" * is_house_rule])
        self._rulings = _spaced(component.rulings())

    @abstractmethod
    def thumbnail(self) -> Block: ...

    @abstractmethod
    def details(self) -> dict[str, Any]:
        """What is shown of it once it is selected."""

    def _details(self, facts: list[str], text: str, pictures: list[Any]) -> dict[str, Any]:
        rulings = self.component.rulings()
        tags = [f"{tag} {meaning}" for tag, meaning in _TAGS.items() if tag in " ".join(rulings)]
        return {
            "name": self.component.name,
            "facts": " · ".join(filter(None, [*facts, "house rule" * self.is_house_rule])),
            "text": text,
            "pictures": pictures,
            "rulings": rulings,
            "key": " ".join(tags),
            "code": self.component.code(),
        }

    def closeness(self, search: str, in_rulings: bool) -> int:
        """0 if it does not match; 1 if it has every word; 2 for part of its name; 3 for all."""
        if spelling(search) == self._name:
            return 3
        if len(spelling(search)) > 2 and spelling(search) in self._name:
            return 2
        text = self._words + self._rulings * in_rulings
        return all(
            _has(text, word) or _has(text, self.synonyms.get(word) or word)
            for word in split(search)
        )


def _spaced(texts: list[str]) -> str:
    return f" {' '.join(split(' '.join(texts)))} "


def _has(text: str, word: str) -> bool:
    """A word may be cut short, but 1 is not 10."""
    return f" {word}{' ' * word.isdigit()}" in text


class CardExhibit(Exhibit):
    shelf, synonyms = "card", Innovation.synonyms
    component: Card

    @staticmethod
    def components(game: Innovation | None) -> Iterable[Card]:
        if game is not None:
            return game.state.rules.cards.values()
        return [card for name in ["base", "fourth", *EXPANSIONS] for card in card_set(name).cards]

    def __init__(self, card: Card, is_house_rule: bool) -> None:
        self._printings = _printings(card)
        dogmas = [*filter(None, [card.echo]), *card.all_dogmas]
        icons = [icon for icon in ALL_ICONS if card.bears(icon)]
        editions = {*self._printings} - ({"fourth"} if card.printed_in == "base" else set())
        self.group = f"Epoch {card.epoch}"
        self.facets = {
            "set": [card.printed_in or card.set],
            "epoch": [str(card.epoch)],
            "color": [card.color],
            "icon": icons,
            "featured": [card.featured_icon] * bool(card.featured_icon),
            "dogma": [dogma.kind for dogma in dogmas],
            "editions": ["differ" if len(editions) > 1 else "agree"],
        }
        texts = [f"{dogma.kind} {dogma.text}" for dogma in dogmas]
        texts += [card.color, self.group, *icons, *map(plural, icons)]
        super().__init__(card, is_house_rule, texts)

    def thumbnail(self) -> Block:
        return face(self.component)

    def details(self) -> dict[str, Any]:
        differs, pictures = len(self._printings) > 1, []
        for edition, card in self._printings.items():
            picture = card.picture(edition if differs else None)
            caption = f"{edition.capitalize()} edition" * differs
            pictures.append({"caption": caption, "svg": picture.svg, "alt": picture.text})
        origin = "The editions differ" if differs else _ORIGINS.get(self.component.printed_in, "")
        return self._details([origin], "", pictures)


def _printings(card: Card) -> dict[str, Card]:
    """The card as each edition prints it, leaving out those that change nothing."""
    found: dict[object, tuple[str, Card]] = {}
    for edition in EDITIONS:
        if each := deck(edition).get(card.name) if card.printed_in in ("base", "fourth") else card:
            found.setdefault((tuple(each.icons), each.text_in(edition)), (edition, each))
    return dict(found.values())


class TileExhibit(Exhibit):
    shelf, synonyms = "tile", AgeOfInnovation.synonyms
    component: Tile

    @staticmethod
    def components(game: AgeOfInnovation | None) -> Iterable[Component]:
        own = () if game is None else game.ruleset.house_rules
        return {tile.key: tile for tile in [*catalogue().values(), *own]}.values()

    def __init__(self, tile: Tile, is_house_rule: bool) -> None:
        origin = "Future & Past" if tile.expansion else "base game"
        self.group = tile.kind.capitalize()
        self.facets = {"kind": [tile.kind], "box": [origin]}
        super().__init__(tile, is_house_rule, [tile.text, tile.kind, tile.key, origin])

    def thumbnail(self) -> Block:
        tile = self.component
        title = f"{tile.number}: " * bool(tile.number) + tile.label[0].upper() + tile.label[1:]
        heading = phrase(title, 14, bold=True, most=GALLERY_WIDTH - 16)
        body = column([heading, phrase(shorten(tile.text, 58, placeholder="…"), 12, MUTED)], 2)
        svg = box(GALLERY_WIDTH, 45, PANEL, LINE, 6) + body.at(8, 6)
        return Block(GALLERY_WIDTH, 45, svg).named(self.target)

    def details(self) -> dict[str, Any]:
        return self._details([self.group, *self.facets["box"]], self.component.text, [])


_BY_TITLE: dict[str, Any] = {Innovation.title: CardExhibit, AgeOfInnovation.title: TileExhibit}


def exhibits(source: Game | type[Game]) -> list[Exhibit]:
    """The printed cards or tiles, with a game's house rules in their places."""
    kind, game = _BY_TITLE[source.title], source if isinstance(source, Game) else None
    own = () if game is None else game.ruleset.house_rules
    return [kind(each, each in own) for each in kind.components(game)]
