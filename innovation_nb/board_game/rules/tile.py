"""A tile: its printed data, and the effects that it plugs into named moments."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from innovation_nb.board_game.rules import house_rules, moments
from innovation_nb.board_game.rules.constants import BUILDINGS, PLACEMENTS, Goods
from innovation_nb.board_game.rules.moments import Moment
from innovation_nb.core.moves import Move
from innovation_nb.core.rules import Component, Rule
from innovation_nb.core.source_code import definition, functions_source

if TYPE_CHECKING:
    from innovation_nb.core.display.picture import Picture


GENERAL_ACTIONS: Final = ("power action", "book action")
_PLAIN_OPTIONS: Final = (
    "now income action cost per changes shipping_rewards leap repeatable number expansion"
)


class Artist:
    """The engine imports nothing that draws: `board_game.game` plugs the drawing in here."""

    picture: Callable[[Tile], Picture]


ARTIST: Final = Artist()


class Effect:
    """Goods to gain, or a function to call with the player and the moment's `detail`, if any.

    One with a `label` waits for the others of its moment, so that the player can order them.
    """

    __slots__ = ("detail", "function", "gains", "goods", "label", "rule", "steps")

    def __init__(
        self,
        rule: Rule,
        label: str,
        goods: Goods,
        function: Callable[..., None] | None = None,
        detail: Any = None,
    ) -> None:
        self.rule = rule
        self.label = label
        self.goods = goods
        self.gains = list(goods.items())  # quicker to go through
        self.function = function
        self.detail = detail
        self.steps = 0
        for item, amount in self.gains:
            if item.endswith("steps"):
                self.steps += amount


class Leap:
    """Reaching over other fields: up to `distance` fields away, for 1 of `price`."""

    def __init__(self, name: str, verb: str, distance: int, price: str) -> None:
        self.name = name
        self.pattern = f"{verb} to {{}}"
        self.distance = distance
        self.price = price

    def __reduce__(self) -> tuple[Any, ...]:
        return Leap, (self.name, self.pattern.partition(" ")[0], self.distance, self.price)


class Tile(Component):
    """Any tile or action space. Goods are dicts such as {"coins": 2, "law steps": 1}.

    now, income, action: the goods for taking it, for each Phase I, and for using it at `cost`.
    per: the goods for other moments, such as {"guild": {"points": 3}}.
    changes: what it adds to the general rules' numbers, such as {"shipping": 1}.
    bonus: a round tile's discipline, levels and reward.
    buildings: a community's starting buildings.
    shipping_rewards: a landscape's rewards, which end at shipping 3.
    repeatable: its action takes no X-marker.
    notes: its fine print.

    For all else, decorate functions with `on`.
    """

    def __init__(
        self,
        key: str,
        kind: str,
        label: str,
        text: str,
        *,
        now: Any = None,
        income: Any = None,
        action: Any = None,
        cost: Any = None,
        per: Any = None,
        changes: Any = None,
        bonus: Any = None,
        buildings: Any = None,
        shipping_rewards: Any = None,
        leap: Leap | None = None,
        repeatable: bool = False,
        number: int = 0,
        expansion: bool = False,
        notes: list[Rule | str] | None = None,
    ) -> None:
        kind = house_rules.read_kind(key, kind, text)
        self.now: Goods = house_rules.read_goods(now, f"{key}: now")
        self.income: Goods = house_rules.read_goods(income, f"{key}: income")
        self.action: Goods = house_rules.read_goods(action, f"{key}: action")
        self.given_label = label
        self.label = _true_label(key, label, [self.now, self.income, self.action])
        super().__init__(kind, key, house_rules.full_name(kind, self.label, number), text)
        self.cost: Goods = house_rules.read_cost(cost, key)
        self.per: dict[str, Goods] = house_rules.read_per(per, key)
        self.changes: dict[str, int] = house_rules.read_changes(changes, key)
        self.bonus: tuple[str, int, Goods] = house_rules.read_bonus(bonus, key, kind)
        self.discipline, self.levels, self.reward = self.bonus
        self.buildings: list[int] = house_rules.read_buildings(buildings, key)
        self.shipping_rewards: list[Goods] = house_rules.read_rewards(shipping_rewards, key)
        self.leap = leap
        self.repeatable = repeatable
        self.number = number
        self.expansion = expansion
        self.notes = notes or []
        self.functions: list[tuple[Any, ...]] = []  # the arguments of each call of `add`
        self.condition: Callable[[Any], Any] | None = None
        self.effects: dict[str, list[Effect]] = {}
        self.moments = 0  # the bits of those at which it has effects
        for moment, goods in [("now", self.now), ("income", self.income), ("action", self.action)]:
            self._add_goods(moment, goods)
        for moment, goods in self.per.items():
            self._add_goods(moment, goods)
        # The same facts, in the forms that the engine's inner loops use.
        self.rank: int = house_rules.KINDS.index(kind)
        self.is_general = kind in GENERAL_ACTIONS
        self.price = dict(self.cost)
        self.change_list = list(self.changes.items())
        self.power_cost = self.cost.get("power", 0)
        self.book_cost = self.cost.get("books", 0)
        self.other_cost = {
            item: n for item, n in self.cost.items() if item not in ("power", "books")
        }
        self.has_action = bool(self.action or self.per.get("action"))
        self.shovel_coins = self.per.get("shovel", {}).get("coins", 0)
        self.building_counts = sorted(Counter(self.buildings).items())
        self.only_places, self.placed = "", 0
        if len(self.action) == 1 and next(iter(self.action)) in PLACEMENTS:
            self.only_places, self.placed = next(iter(self.action.items()))
        self.use_move = self._move("use", kind if self.is_general else "special action")
        self.unlock_move = self._move("unlock", "unlock")
        self.choose_move = self._move("choose", "choose")
        verb = "invent" if kind == "invention" else "take"
        self.take_move = self._move(verb, verb)
        self.set_moves: dict[str, Move] = {}  # a landscape's, by the name of the community
        self.sealed = False  # a printed tile is, and so is any tile once a game uses it

    def __setattr__(self, name: str, value: object) -> None:
        if getattr(self, "sealed", False):
            raise AttributeError(self.refusal())
        super().__setattr__(name, value)

    def seal(self) -> None:
        if not self.sealed:
            self.sealed = True

    def _move(self, verb: str, kind: str) -> Move:
        return Move(f"{verb} {self.name}", kind, self, 0, f"tile:{self.key}")

    def _add_goods(self, moment: str, goods: Goods) -> None:
        placed = [item for item in goods if item in PLACEMENTS]
        plain = {item: amount for item, amount in goods.items() if item not in placed}
        effects = [Effect(self, "", plain)] if plain else []
        for item in placed:
            effects.append(Effect(self, item if placed[1:] else self.name, {item: goods[item]}))
        for effect in effects:
            self._add_effect(moment, effect)

    def _add_effect(self, moment: str, effect: Effect) -> None:
        self.effects.setdefault(moment, []).append(effect)
        self.moments |= moments.BY_NAME[moment].bit

    def on[Function: Callable[..., None]](
        self, *moments: str, when: Callable[[Any], Any] | None = None, ordered: bool = False
    ) -> Callable[[Function], Function]:
        """Call the decorated function at these moments.

        when: for an action, a function of the player that says whether it can be taken.
        ordered: it matters whether this comes before or after other effects of the same moment.
        """

        def decorate(function: Function) -> Function:
            for moment in moments:
                self.add(moment, function, when, ordered)
            return function

        return decorate

    def add(
        self,
        moment: str,
        function: Callable[..., None],
        when: Callable[[Any], Any] | None,
        ordered: bool,
    ) -> None:
        if self.sealed:
            raise ValueError(self.refusal())
        moment = house_rules.read_moment(moment, self.key, function)
        self.functions.append((moment, function, when, ordered))
        self._add_effect(moment, Effect(self, self.name if ordered else "", {}, function))
        if moment == "action":
            self.only_places, self.has_action = "", True
            self.condition = when or self.condition

    def variant(self, text: str, label: str = "", **changes: Any) -> Tile:
        """A copy for a house rule, with the same functions and these arguments changed."""
        copy = _defined(
            (self.key, self.kind, label or self.given_label, text), self._options() | changes
        )
        _add_functions(copy, self.functions)
        return copy

    def _options(self) -> dict[str, Any]:
        """The keyword arguments that would define the tile again."""
        options = {name: getattr(self, name) for name in _PLAIN_OPTIONS.split()}
        options["bonus"] = self.bonus if self.levels else None
        if self.buildings != house_rules.read_buildings(None, self.key):
            options["buildings"] = [BUILDINGS[kind] for kind in self.buildings]
        options["notes"] = self.rulings()
        return {name: value for name, value in options.items() if value}

    def rulings(self) -> list[str]:
        return [note if isinstance(note, str) else f"[R] {note!r}" for note in self.notes]

    def summary(self) -> str:
        facts = [f"{k}={v}" for k, v in self._options().items() if k not in ("notes", "leap")]
        name = house_rules.full_name(self.kind, self.given_label, self.number)
        return "; ".join([name, self.text, *facts])

    def picture(self) -> Picture:
        return ARTIST.picture(self)

    def _repr_html_(self) -> str:
        return self.picture()._repr_html_()

    def code(self) -> str:
        if printed(self.key) is self:
            return (
                definition(sorted(house_rules.TILE_FOLDER.glob("*.py")), "= Tile(", self.key) or ""
            )
        arguments = [repr(text) for text in (self.key, self.kind, self.label, self.text)]
        arguments += [f"{name}={value!r}" for name, value in self._options().items()]
        functions = functions_source(dict.fromkeys([added[1] for added in self.functions]))
        return f"Tile({', '.join(arguments)})\n" + (functions and f"\n\n{functions}")

    def __reduce__(self) -> tuple[Any, ...]:
        if printed(self.key) is self:
            return printed, (self.key,)
        # The functions come last, as the state, because they may refer to the tile.
        arguments = (self.key, self.kind, self.given_label, self.text), self._options()
        return _defined, arguments, self.functions, None, None, _add_functions


PRINTED: Final[dict[str, Tile]] = {}  # tiles/ fills it


def printed(key: str) -> Tile | None:
    return PRINTED.get(key)


def _true_label(key: str, label: str, goods: list[Goods]) -> str:
    """A printed label that names goods, such as "7 coins", follows a house rule's changes."""
    original = printed(key)
    if original is None or label != original.label:
        return label
    for old, new in zip([original.now, original.income, original.action], goods, strict=True):
        for item in old:
            is_counted = label == house_rules.in_words({item: old[item]})
            is_named = label == house_rules.SINGULARS[item] and item not in new
            if is_named or (is_counted and new.get(item) != old[item]):
                label = house_rules.in_words({item: new[item]} if item in new else new)
                taken = [tile.label for tile in PRINTED.values() if tile.kind == original.kind]
                if not label or len(label) > 40:
                    return f"{original.label} replaced"
                return f"{label} (house rule)" if label in taken else label
    return label


def _defined(arguments: tuple[str, str, str, str], options: dict[str, Any]) -> Tile:
    return Tile(*arguments, **options)


def _add_functions(tile: Tile, functions: list[tuple[Any, ...]]) -> None:
    for moment, function, when, ordered in functions:
        tile.add(moment, function, when, ordered)


class SpareBonus:
    """A round bonus that nobody holds, with the coins that lie on it."""

    def __init__(self, tile: Tile, coins: int) -> None:
        self.tile: Final = tile
        self.coins: Final = coins


class TileSet:
    """Some tiles that work together, and what they add up to. It never changes."""

    def __init__(self, tiles: list[Tile]) -> None:
        self.tiles = tiles  # in the order of their kinds
        self.moments = 0
        self.changes = _NO_CHANGES
        self.actions = _NO_ACTIONS
        self.leaps = _NO_LEAPS
        # The changes that are asked for in every turn.
        self.shipping = 0
        self.power_action_cost = 0
        self.spans_rivers = False
        self.shovel_coins = 0  # they come in time to pay for the workshop
        self._newest: Tile | None = None
        self._before: TileSet | None = None  # the set without the newest tile
        self._larger: dict[Tile, TileSet] | None = {} if len(tiles) < _MOST_SHARED else None
        for tile in tiles:
            self.moments |= tile.moments
            for number, change in tile.change_list:
                self.changes = self.changes.copy()
                self.changes[number] = self.changes.get(number, 0) + change
            if tile.has_action:
                self.actions = [*self.actions, tile]
            if tile.leap is not None:
                self.leaps = [*self.leaps, tile.leap]
            self.shovel_coins += tile.shovel_coins
        if self.changes:
            self.shipping = self.changes.get("shipping", 0)
            self.power_action_cost = self.changes.get("power action cost", 0)
            self.spans_rivers = self.changes.get("river cities", 0) != 0

    def acts_at(self, moment: Moment) -> bool:
        return self.moments & moment.bit != 0

    def effects(self, moment: Moment) -> list[Effect]:
        return [
            effect
            for tile in self.tiles
            if tile.moments & moment.bit
            for effect in tile.effects[moment.name]
        ]

    def plus(self, tile: Tile) -> TileSet:
        known = self._larger
        if known is not None and (larger := known.get(tile)) is not None:
            return larger
        tiles, place = self.tiles.copy(), len(self.tiles)
        while place and tiles[place - 1].rank > tile.rank:
            place -= 1
        tiles.insert(place, tile)
        larger = TileSet(tiles)
        larger._newest, larger._before = tile, self
        if known is not None and printed(tile.key) is tile:
            known[tile] = larger
        return larger

    def minus(self, tile: Tile) -> TileSet:
        if self._before is None or self._newest is None:
            return self
        return self._before if tile is self._newest else self._before.minus(tile).plus(self._newest)


_MOST_SHARED: Final = 3  # sets of up to this many printed tiles are few, so all games share them
_NO_CHANGES: Final[dict[str, int]] = {}
_NO_ACTIONS: Final[list[Tile]] = []
_NO_LEAPS: Final[list[Leap]] = []
NO_TILES: Final = TileSet([])
