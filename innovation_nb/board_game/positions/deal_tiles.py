"""Laying out the tiles: those given keep their places, and the rest are drawn by the seed."""

from collections.abc import Mapping
from typing import Any, Final

from innovation_nb.board_game.positions.setup import read_tile, read_tiles, refuse_twins
from innovation_nb.board_game.positions.write import SET_KEYS
from innovation_nb.board_game.rules.actions import FREE
from innovation_nb.board_game.rules.constants import DISCIPLINES, ROUNDS, TERRITORY_TILES
from innovation_nb.board_game.rules.house_rules import DISCIPLINE_WORDS
from innovation_nb.board_game.rules.opening import picking_order
from innovation_nb.board_game.rules.options import BoardRuleset
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.tile import SpareBonus, Tile
from innovation_nb.board_game.tiles import ALWAYS_ON_OFFER
from innovation_nb.core.dice import DEALING, Dice
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.validation import keyed, listing, read_seat, whole_number, words

DUMMY_SEAT: Final = -2
SETS: Final = 7
SPARE_BONUSES: Final = 3
SET_KINDS = ["landscape", "community", "round bonus"]
SET_WORDS = words("a part of a set", SET_KEYS, {"faction": "community", "terrain": "landscape"})
_SET_PARTS: Final = list(zip(SET_KEYS, SET_KINDS, strict=True))
_TRIES: Final = 200


class Dealer:
    """Draws from the box. `wanted` are the tiles that must come into the game somewhere."""

    def __init__(self, rules: BoardRuleset, seed: int, wanted: list[Tile]) -> None:
        self.rules = rules
        self.seed = seed
        self.dice = Dice(seed, DEALING)
        self.wanted = wanted

    def places(self, names: Any, entry: str, count: int, kind: str) -> list[Tile | None]:
        """`count` places, with the tiles named; None stands for a place not given."""
        if names is None:
            return [None] * count
        places = [
            None if name is None else read_tile(self.rules, name, entry, kind)
            for name in listing(names, entry, count)
        ]
        return places + [None] * (count - len(places))

    def fill(
        self, places: list[Tile | None], entry: str, kind: str, taken: list[Tile] | None = None
    ) -> list[Tile]:
        """Draw for the empty places, from all of the kind that are not `taken`."""
        given = [tile for tile in places if tile is not None]
        out = given + taken if taken else given
        if len(out) > 1:
            refuse_twins(out, entry)
        holes = len(places) - len(given)
        drawn = [tile for tile in self.wanted if tile.kind == kind and tile not in out]
        if len(drawn) > holes:
            keys = ", ".join([tile.key for tile in drawn])
            raise BadPosition(
                f"{entry}: {holes} of {len(places)} places are free, too few for {keys}."
            )
        rest = self.left(kind, out + drawn if drawn else out)
        if len(drawn) + len(rest) < holes:
            raise BadPosition(f"{entry}: the box has too few tiles left for {len(places)} places.")
        while len(drawn) < holes:
            drawn.append(self._take(rest))
        return [self._take(drawn) if tile is None else tile for tile in places]

    def left(self, kind: str, out: list[Tile]) -> list[Tile]:
        pool = self.rules.pools[kind]
        return [tile for tile in pool if tile not in out] if out else list(pool)

    def _take(self, tiles: list[Tile]) -> Tile:
        place = self.dice.below(len(tiles))
        tile = tiles[place]
        del tiles[place]  # quicker than `pop`, compiled
        return tile

    def draw(
        self, names: Any, entry: str, count: int, kind: str, taken: list[Tile] | None = None
    ) -> list[Tile]:
        return self.fill(self.places(names, entry, count, kind), entry, kind, taken)


def _clash(rounds: list[Tile | None], final: Tile | None) -> str:
    """Why these scoring tiles may not lie together; empty if they may."""
    for number in (5, 6):
        tile = rounds[number - 1]
        if tile is not None and "shovel" in tile.per:
            return f"{tile.key} may not lie in round {number}."
    for index in range(2, 5):
        tile = rounds[index]
        if tile is not None and _alike_before(rounds, index, tile.discipline) >= 2:
            return f"rounds 1 to 5 may not hold three tiles of {tile.discipline.capitalize()}."
    last = rounds[5]
    if final and last and _scores_alike(final, last):
        return f"{final.key} may not join {last.key}, which scores the same building."
    return ""


def _alike_before(rounds: list[Tile | None], end: int, discipline: str) -> int:
    count = 0
    for index in range(end):
        tile = rounds[index]
        count += tile is not None and tile.discipline == discipline
    return count


def _scores_alike(final: Tile, last: Tile | None) -> bool:
    return last is not None and any(moment.split()[-1] in last.per for moment in final.per)


def _scoring_tiles(dealer: Dealer, given: dict[str, Any]) -> tuple[list[Tile], Tile]:
    fixed = dealer.places(given.get("round_tiles"), "round_tiles", ROUNDS, "round tile")
    named = given.get("final_tile")
    finals = dealer.places(None if named is None else [named], "final_tile", 1, "final tile")
    if any(tile.kind == "final tile" for tile in dealer.wanted):
        finals = [*dealer.fill(finals, "final_tile", "final tile")]
    final, pools = finals[0], dealer.rules.pools
    if clash := _clash(fixed, final):
        raise BadPosition(f"round_tiles: {clash}")
    for _ in range(_TRIES):
        rounds = fixed.copy()
        if dealer.wanted or any(fixed):
            spread = dealer.fill(fixed, "round_tiles", "round tile")
            rounds = [tile if tile in fixed or tile in dealer.wanted else None for tile in spread]
        laid = [tile for tile in rounds if tile is not None]
        deck = dealer.dice.shuffled(dealer.left("round tile", laid))
        for index in range(ROUNDS - 1, -1, -1):
            if rounds[index] is None:
                _lay_next_fitting(deck, rounds, index, final)
        if all(rounds) and not _clash(rounds, final):
            fitting = [tile for tile in pools["final tile"] if not _scores_alike(tile, rounds[5])]
            return [tile for tile in rounds if tile], final or dealer.dice.pick(fitting)
    raise BadPosition("round_tiles: the tiles asked for cannot all lie in one game.")


def _lay_next_fitting(
    deck: list[Tile], rounds: list[Tile | None], index: int, final: Tile | None
) -> None:
    for tile in deck:
        rounds[index] = tile
        if not _clash(rounds, final):
            deck.remove(tile)
            return
    rounds[index] = None


def _competency_places(dealer: Dealer, display: Any) -> list[Tile | None]:
    if display is None or not isinstance(display, Mapping):
        return dealer.places(display, "competencies", 12, "competency")
    columns = keyed(display, "competencies", DISCIPLINE_WORDS)
    return [
        tile
        for name in DISCIPLINES
        for tile in dealer.places(columns.get(name), f"competencies.{name}", 3, "competency")
    ]


def common_part(dealer: Dealer, given: dict[str, Any]) -> BoardState:
    """A state with the scoring tiles, action spaces and competencies, and players with nothing."""
    rules = dealer.rules
    round_tiles, final_tile = _scoring_tiles(dealer, given)
    game = BoardState(rules, dealer.seed, final_tile)
    game.round_tiles = round_tiles
    game.players = [Player(game, seat) for seat in range(len(rules.names))]
    books = dealer.draw(given.get("book_actions"), "book_actions", 3, "book action")
    game.open_actions = game.general_actions = [*rules.pools["power action"], *books]
    game.least_power = min([t.power_cost for t in game.general_actions if not t.book_cost] or [0])
    display = _competency_places(dealer, given.get("competencies"))
    game.competencies = dealer.fill(display, "competencies", "competency")
    game.scholar_spaces = [FREE] * 16
    if len(game.players) == 2:
        game.scholar_spaces = [FREE, DUMMY_SEAT, FREE, FREE] * 4
        game.dummy_territory = dealer.dice.pick(TERRITORY_TILES)
        game.dummy_levels = [
            min(12, 2 + sum([tile.levels for tile in round_tiles[:5] if tile.discipline == name]))
            for name in DISCIPLINES
        ]
    return game


def read_territory(value: Any, entry: str) -> int:
    return whole_number(value, entry, TERRITORY_TILES[0], TERRITORY_TILES[-1])


def palaces_on_offer(dealer: Dealer, names: Any, taken: list[Tile]) -> list[Tile]:
    standing, count = dealer.rules.tiles[ALWAYS_ON_OFFER], len(dealer.rules.names) + 1
    named = [tile for tile in dealer.places(names, "palaces", count + 1, "palace") if tile]
    places: list[Tile | None] = [tile for tile in named if tile is not standing]
    if len(places) > count:
        raise BadPosition(f"palaces: one of the {count + 1} must be {ALWAYS_ON_OFFER}.")
    others = [tile for tile in taken if tile is not standing]
    places += [None] * (count - len(places) - len(others))
    drawn = dealer.fill(places, "palaces", "palace", [*others, standing])
    return drawn if standing in taken else [*drawn, standing]


def _lay_out_sets(dealer: Dealer, game: BoardState, given: dict[str, Any]) -> None:
    typed = [] if given.get("sets") is None else listing(given["sets"], "sets", SETS)
    sets = [keyed(each, f"sets[{number}]", SET_WORDS) for number, each in enumerate(typed)]
    landscapes, communities, bonuses = [
        dealer.places([each.get(key) for each in sets] if sets else None, "sets", SETS, kind)
        for key, kind in _SET_PARTS
    ]
    spare = dealer.places(given.get("round_bonuses"), "round_bonuses", SPARE_BONUSES, "round bonus")
    drawn = dealer.fill(bonuses + spare, "sets and round_bonuses", "round bonus")
    by_landscape = dealer.fill(landscapes, "sets", "landscape")
    by_community = dealer.fill(communities, "sets", "community")
    game.sets = [
        [landscape, by_community[index], drawn[index]]
        for landscape in dealer.rules.pools["landscape"]
        for index, tile in enumerate(by_landscape)
        if tile is landscape
    ]
    game.spare_bonuses = [SpareBonus(tile, 1) for tile in drawn[SETS:]]
    game.palaces = palaces_on_offer(dealer, given.get("palaces"), [])


def _lay_out_draft(dealer: Dealer, game: BoardState, given: dict[str, Any]) -> None:
    if given.get("sets") is not None:
        raise BadPosition("sets: the draft has no sets. Give its tiles as draft=[...].")
    rules, players = dealer.rules, len(game.players)
    counts = {"landscape": 6, "community": players + 1, "round bonus": players + 3}
    counts["palace"] = players + 1
    for entry, kinds in [
        ("draft", [*counts]),
        ("palaces", ["palace"]),
        ("round_bonuses", ["round bonus"]),
    ]:
        if given.get(entry) is not None and given[entry] is not True:
            named = read_tiles(rules, given[entry], entry, sum(counts.values()), *kinds)
            dealer.wanted = list(dict.fromkeys(dealer.wanted + named))
    standing = rules.tiles[ALWAYS_ON_OFFER]
    if standing in dealer.wanted:
        raise BadPosition(f"draft: {ALWAYS_ON_OFFER} is never in the draft.")
    for kind, count in counts.items():
        game.draft = game.draft + dealer.draw(None, "draft", count, kind, [standing])


def new_game(rules: BoardRuleset, seed: int, given: dict[str, Any]) -> BoardState:
    """The game before the first choice. `given` holds the constructor's set-up arguments."""
    include = given["include"]
    dealer = Dealer(rules, seed, [])
    if not isinstance(include, tuple) or include:
        names = [include] if isinstance(include, str) else include
        dealer.wanted = list(dict.fromkeys(read_tiles(rules, names, "include", 200)))
    game, players = common_part(dealer, given), len(rules.names)
    spaces = len(rules.invention_spaces)
    game.inventions = [*dealer.draw(given["inventions"], "inventions", spaces, "invention")]
    if given["draft"] is False or given["draft"] is None:
        _lay_out_sets(dealer, game, given)
    else:
        _lay_out_draft(dealer, game, given)
    if given["start_player"] is None:
        start = dealer.dice.below(players)
    else:
        start = read_seat(given["start_player"], "start_player", rules.names)
    game.order = [(start + seat) % players for seat in range(players)]
    game.to_move = picking_order(game)[0]
    if given["dummy_territory"] is not None:
        if players != 2:
            raise BadPosition("dummy_territory: only a game of two players has the dummy.")
        game.dummy_territory = read_territory(given["dummy_territory"], "dummy_territory")
    return game
