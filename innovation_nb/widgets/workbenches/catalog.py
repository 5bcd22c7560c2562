"""The cards and tiles of both games, in a form that can be searched and filtered."""

from collections.abc import Mapping
from typing import cast

from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.card_game import Card, Innovation
from innovation_nb.card_game.cards import deck
from innovation_nb.card_game.rules.card import Dogma
from innovation_nb.card_game.rules.editions import EDITIONS, EXPANSIONS
from innovation_nb.card_game.rules.icons import ALL_ICONS, plural
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.rules.sets import card_set
from innovation_nb.core.game import Game
from innovation_nb.core.rules import Component
from innovation_nb.core.text import spelling, split

CARD_FILTERS = ["set", "epoch", "color", "icon", "featured", "dogma", "editions"]
TILE_FILTERS = ["kind", "box"]
CARD_SETS = ["base", "fourth", *EXPANSIONS]


class Entry:
    """A card or tile. `facets` has the values under which each filter lists it."""

    def __init__(self, component: Component, synonyms: Mapping[str, str], is_house: bool) -> None:
        self.component = component
        self.is_house_rule = is_house
        self.synonyms = synonyms
        if isinstance(component, Card):
            self.facets = _card_facets(component)
            self.group = f"Epoch {component.epoch}"
            icons = [word for icon in self.facets["icon"] for word in (icon, plural(icon))]
            texts = [f"{dogma.kind} {dogma.text}" for dogma in _dogmas(component)]
            texts += [component.color, self.group, *icons]
        else:
            tile = cast(Tile, component)
            box = "Future & Past" if tile.expansion else "base game"
            self.facets = {"kind": [tile.kind], "box": [box]}
            self.group = tile.kind.capitalize()
            texts = [tile.text, tile.kind, tile.key, box]
        self._name = spelling(component.name)
        self._words = _spaced(" ".join([component.name, *texts, "house rule" * is_house]))
        self._rulings = _spaced(" ".join(component.rulings()))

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


def _spaced(text: str) -> str:
    return f" {' '.join(split(text))} "


def _has(text: str, word: str) -> bool:
    """A word may be cut short, but 1 is not 10."""
    return f" {word}{' ' * word.isdigit()}" in text


def printings(card: Card) -> dict[str, Card]:
    """The card as each edition prints it, leaving out those that change nothing."""
    found: dict[str, Card] = {}
    for edition in EDITIONS:
        each = deck(edition).get(card.name) if card.printed_in in ("base", "fourth") else card
        if each and all(_face(each, edition) != _face(old, e) for e, old in found.items()):
            found[edition] = each
    return found


def _face(card: Card, edition: str) -> tuple[object, ...]:
    return card.icons, card.text_in(edition)


def _card_facets(card: Card) -> dict[str, list[str]]:
    editions = {*printings(card)} - {"fourth"} if card.printed_in == "base" else printings(card)
    return {
        "set": [card.printed_in or card.set],
        "epoch": [str(card.epoch)],
        "color": [card.color],
        "icon": [icon for icon in ALL_ICONS if card.bears(icon)],
        "featured": [card.featured_icon] * bool(card.featured_icon),
        "dogma": [dogma.kind for dogma in _dogmas(card)],
        "editions": ["differ" if len(editions) > 1 else "agree"],
    }


def _dogmas(card: Card) -> list[Dogma]:
    return [*filter(None, [card.echo]), *card.all_dogmas]


def entries(game: Game | type[Game]) -> list[Entry]:
    """The printed cards or tiles, with a game's house rules in their places."""
    own = game.ruleset.house_rules if isinstance(game, Game) else ()
    components: list[Component]
    if isinstance(game, Innovation):
        components = list(cast(CardRuleset, game.ruleset).cards.values())
    elif isinstance(game, type) and issubclass(game, Innovation):
        components = [card for name in CARD_SETS for card in card_set(name).cards]
    else:
        printed = [rule for rule in game.rulebook() if isinstance(rule, Component)]
        components = list({each.key: each for each in [*printed, *own]}.values())
    return [Entry(each, game.synonyms, each in own) for each in components]
