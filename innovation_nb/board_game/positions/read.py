"""Reading a typed or saved position, and refusing one that cannot exist."""

from typing import Any

from innovation_nb.board_game.positions.deal_tiles import (
    SET_KINDS,
    SET_WORDS,
    SETS,
    SPARE_BONUSES,
    Dealer,
    common_part,
    palaces_on_offer,
    read_territory,
)
from innovation_nb.board_game.positions.read_players import (
    LANDSCAPE_WORDS,
    MOST,
    PLAYER_KEYS,
    by_discipline,
    read_field,
    read_players,
)
from innovation_nb.board_game.positions.setup import read_rules, read_tile, read_tiles, refuse_twins
from innovation_nb.board_game.positions.write import SET_KEYS
from innovation_nb.board_game.rules import constants, opening, rounds, scoring
from innovation_nb.board_game.rules.constants import CITY_MARKER_STACK, COMPETENCY_STACK, ROUNDS
from innovation_nb.board_game.rules.map import LANDSCAPES
from innovation_nb.board_game.rules.options import BoardRuleset
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.tile import SpareBonus, Tile
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.text import listed
from innovation_nb.core.validation import (
    flag,
    given,
    keyed,
    listing,
    mapping,
    player_entries,
    read_seat,
    shown,
    whole_number,
    words,
)

KEYS = words(
    "a key of a position",
    [
        *["map", "future_and_past", "futurists", "phase", "round", "turn", "action_count"],
        *["to_move", "acted", "second_action", "unlocked", "turn_order", "next_order"],
        *["round_tiles", "final_tile", "book_actions", "used_actions", "competencies"],
        *["inventions", "palaces", "round_bonuses", "sets", "draft", "dummy", "landscapes"],
        *["players", "switches", "house_rules", "under_way"],
    ],
    {"innovations": "inventions", "terrains": "landscapes"},
)
_PASSING_PHASES = [constants.START, constants.INCOME, constants.BONUS, constants.SCORING]
_PHASES = words(
    "a phase",
    [
        constants.CHOICE,
        constants.STARTING_BUILDINGS,
        constants.ACTIONS,
        constants.OVER,
        *_PASSING_PHASES,
    ],
)
_DUMMY_KEYS = words("a key of the dummy", ["knowledge", "territory"])


def rules_of(
    position: Any,
    future_and_past: Any = None,
    futurists: Any = None,
    switches: Any = None,
    house_rules: Any = None,
) -> BoardRuleset:
    """The rules that a position names, unless an argument says otherwise."""
    data = given(position, "The position", KEYS)
    if future_and_past is None:
        future_and_past = data.get("future_and_past", True)
    names = [seat.get("name") for seat in _seats(data)]
    futurists = data.get("futurists") if futurists is None else futurists
    switches = data.get("switches") if switches is None else switches
    if house_rules is None and (keys := listing(data.get("house_rules", []), "house_rules", 200)):
        raise BadPosition(
            f"The position is played with house rules for {listed([shown(key) for key in keys])}. "
            "Pass those tiles in: from_position(position, house_rules=[...])."
        )
    side = data.get("map")
    return read_rules(names, side, future_and_past, futurists, switches, house_rules or ())


def _seats(data: dict[str, Any]) -> list[dict[str, Any]]:
    return player_entries(data.get("players", 3), PLAYER_KEYS, 5)


def read_position(
    position: Any, rules: BoardRuleset, seed: int, playable: bool = True
) -> BoardState:
    """The state. One that is only to be looked at may stand in the middle of a step."""
    data = given(position, "The position", KEYS)
    seats = _seats(data)
    held = [
        tile
        for seat, player in enumerate(seats)
        for tile in read_tiles(
            rules, player.get("competencies", []), f"players[{seat}].competencies", 12, "competency"
        )
    ]
    dealer = Dealer(rules, seed, list(dict.fromkeys(held)))
    game = common_part(dealer, data)
    game.phase = _PHASES.read(data.get("phase", constants.ACTIONS), "phase")
    last = ROUNDS if game.phase == constants.OVER else 1
    game.round = whole_number(data.get("round", last), "round", last, ROUNDS)
    _read_landscapes(game, data.get("landscapes", {}))
    _read_dummy(game, data)
    _read_choices(game, data)
    read_players(game, dealer, seats)
    _read_offers(game, dealer, data)
    _read_turn(game, data)
    if playable:
        _check_stacks(game)
        _make_playable(game, data)
    return game


def _read_landscapes(game: BoardState, landscapes: Any) -> None:
    seen = 0
    for name, landscape in mapping(landscapes, "landscapes", len(game.terrain)).items():
        field = read_field(game.board, name, "landscapes", seen)
        seen |= field.bit
        entry = f"landscapes.{field.name}"
        game.set_landscape(field, LANDSCAPES.index(LANDSCAPE_WORDS.read(landscape, entry)))


def _read_dummy(game: BoardState, data: dict[str, Any]) -> None:
    dummy = given(data.get("dummy", {}), "dummy", _DUMMY_KEYS)
    if dummy and not game.dummy_levels:
        raise BadPosition("dummy: only a game of two players has the dummy.")
    if "territory" in dummy:
        game.dummy_territory = read_territory(dummy["territory"], "dummy.territory")
    if "knowledge" in dummy:
        levels = by_discipline(dummy["knowledge"], "dummy.knowledge", game.dummy_levels, 12)
        game.dummy_levels = levels


def _read_choices(game: BoardState, data: dict[str, Any]) -> None:
    """The tiles that lie open beside the board, as far as they are given."""
    rules = game.rules
    for number, each in enumerate(listing(data.get("sets", []), "sets", SETS)):
        parts = keyed(each, f"sets[{number}]", SET_WORDS)
        tiles = [
            read_tile(rules, parts.get(key), f"sets[{number}].{key}", kind)
            for key, kind in zip(SET_KEYS, SET_KINDS, strict=True)
        ]
        game.sets = [*game.sets, tiles]
    game.draft = read_tiles(rules, data.get("draft", []), "draft", 30, *SET_KINDS, "palace")
    if (game.sets or game.draft) and game.phase != constants.CHOICE:
        raise BadPosition(f"sets and draft belong to the phase 'choice', not {game.phase!r}.")
    spare = data.get("round_bonuses", {})
    if isinstance(spare, list | tuple):
        coins = [(name, 1) for name in listing(spare, "round_bonuses", SPARE_BONUSES)]
    else:
        coins = list(mapping(spare, "round_bonuses", SPARE_BONUSES).items())
    bonuses = [read_tile(rules, name, "round_bonuses", "round bonus") for name, _ in coins]
    refuse_twins(bonuses, "round_bonuses")
    game.spare_bonuses = [
        SpareBonus(tile, whole_number(count, f"round_bonuses.{tile.key}", 0, MOST))
        for tile, (_, count) in zip(bonuses, coins, strict=True)
    ]


def _held(game: BoardState, kind: str) -> list[Tile]:
    tiles = [tile for you in game.players for tile in opening.picks(you) if tile.kind == kind]
    if kind == "round bonus":
        tiles = [you.round_bonus for you in game.players if you.round_bonus]
    return tiles + [t for each in [*game.sets, game.draft] for t in each if t.kind == kind]


def _read_offers(game: BoardState, dealer: Dealer, data: dict[str, Any]) -> None:
    """The displays. What is left out is drawn from the tiles that nobody holds."""
    for kind in [*SET_KINDS, "palace", "invention", "special tile"]:
        refuse_twins(_held(game, kind), "players")
    made, spaces = _held(game, "invention"), len(game.rules.invention_spaces)
    if "inventions" in data:
        game.inventions = dealer.places(data["inventions"], "inventions", spaces, "invention")
        refuse_twins([tile for tile in game.inventions if tile] + made, "inventions")
    else:
        drawn = dealer.draw(None, "inventions", max(0, spaces - len(made)), "invention", made)
        game.inventions = [*drawn, *[None] * (spaces - len(drawn))]
    palaces = _held(game, "palace")
    if "palaces" in data:
        most = len(game.players) + 2
        game.palaces = read_tiles(game.rules, data["palaces"], "palaces", most, "palace")
        refuse_twins(game.palaces + palaces, "palaces")
    elif not game.draft:
        game.palaces = palaces_on_offer(dealer, None, palaces)
    if game.draft and game.spare_bonuses:
        raise BadPosition("round_bonuses: during the draft they all belong to `draft`.")
    if not game.draft:
        places: list[Tile | None] = [*game.spare_bonus_tiles(), None, None, None][:SPARE_BONUSES]
        spare = dealer.fill(places, "round_bonuses", "round bonus", _held(game, "round bonus"))
        drawn_bonuses = spare[len(game.spare_bonuses) :]
        game.spare_bonuses = game.spare_bonuses + [SpareBonus(tile, 1) for tile in drawn_bonuses]
    kinds = "power action", "book action"
    used = read_tiles(game.rules, data.get("used_actions", []), "used_actions", 50, *kinds)
    for tile in used:
        if tile not in game.general_actions:
            raise BadPosition(f"used_actions: {tile.key} is not among book_actions.")
    game.open_actions = [tile for tile in game.general_actions if tile not in used]


def _read_seats(game: BoardState, value: Any, entry: str) -> list[int]:
    names = game.rules.names
    return [read_seat(seat, entry, names) for seat in listing(value, entry, len(names))]


def _read_turn(game: BoardState, data: dict[str, Any]) -> None:
    seats = list(range(len(game.players)))
    game.order = _read_seats(game, data.get("turn_order", seats), "turn_order")
    if sorted(game.order) != seats:
        raise BadPosition("turn_order must hold every seat once.")
    passed = [seat for seat in game.order if game.players[seat].passed]
    game.next_order = _read_seats(game, data.get("next_order", []), "next_order")
    if len(set(game.next_order) & set(passed)) < len(game.next_order):
        raise BadPosition("next_order may hold only seats that have passed, each once.")
    game.next_order += [seat for seat in passed if seat not in game.next_order]
    active = [seat for seat in game.order if seat not in passed] or game.order
    game.to_move = read_seat(data.get("to_move", active[0]), "to_move", game.rules.names)
    game.acted = flag(data.get("acted", False), "acted")
    game.second_action = flag(data.get("second_action", False), "second_action")
    if "unlocked" in data:
        game.unlocked = read_tile(game.rules, data["unlocked"], "unlocked")
    is_set_up = game.phase in (constants.CHOICE, constants.STARTING_BUILDINGS)
    game.turn = whole_number(data.get("turn", 0 if is_set_up else 1), "turn", 0, MOST)
    game.action_count = whole_number(data.get("action_count", 0), "action_count", 0, MOST)


def _check_stacks(game: BoardState) -> None:
    for kind, stack in [("competency", COMPETENCY_STACK), ("city marker", CITY_MARKER_STACK)]:
        held = _held(game, kind)
        for tile in held:
            if held.count(tile) > stack:
                raise BadPosition(
                    f"players: {held.count(tile)} hold {tile.key}, of {stack} in all."
                )
    for discipline, name in enumerate(constants.DISCIPLINES):
        if [you.levels[discipline] for you in game.players].count(12) > 1:
            raise BadPosition(f"players: only one can have level 12 in {name}.")


def _make_playable(game: BoardState, data: dict[str, Any]) -> None:
    if game.phase in _PASSING_PHASES:
        raise BadPosition(
            f"phase: {game.phase!r} is the middle of a step. Use the position of the game itself, "
            "or one from before or after that step."
        )
    if game.phase == constants.OVER:
        scoring.finish(game)
    elif game.phase == constants.ACTIONS:
        _check_turn(game)
        rounds.begin_actions(game)
        game.turn = max(1, game.turn)
    else:
        _check_set_up(game, data)


def _check_turn(game: BoardState) -> None:
    you = game.players[game.to_move]
    if you.passed and not game.acted:
        raise BadPosition(f"to_move: {you.name} has passed, and takes no more turns in this round.")
    if game.new_time_travel & ~you.time_travel:
        raise BadPosition("new_time_travel: only the player to move can have placed a tile now.")


def _check_set_up(game: BoardState, data: dict[str, Any]) -> None:
    if game.round > 1 or game.turn or game.next_order or game.acted or game.new_time_travel:
        raise BadPosition(f"phase: in {game.phase!r} no turn has been taken yet.")
    if game.phase == constants.CHOICE:
        order, deed = opening.picking_order(game), "choices"
        done = [opening.picks_made(game, you) for you in game.players]
        _check_choices(game)
    else:
        game.builders = opening.building_order(game)
        order, deed = game.builders, "starting buildings"
        done = [you.buildings.bit_count() for you in game.players]
    made = sum(done)
    if made >= len(order) or done != [order[:made].count(you.seat) for you in game.players]:
        raise BadPosition(f"players: {deed} go in the order {order}, so {done} cannot be so far.")
    if "to_move" in data and game.to_move != order[made]:
        raise BadPosition(f"to_move: it is the turn of seat {order[made]}.")
    game.to_move = order[made]
    for you in game.players:
        kinds = opening.starting_buildings(you) if game.phase != constants.CHOICE else []
        if any(built.bit_count() > kinds.count(kind) for kind, built in enumerate(you.by_kind)):
            raise BadPosition(f"players[{you.seat}].buildings: these are no starting buildings.")
    for home, name in enumerate(LANDSCAPES):
        free = [f for f in game.board.among(game.undeveloped) if game.terrain[f.index] == home]
        if len(free) < 3:
            raise BadPosition(f"landscapes: too little {name} is left for starting buildings.")


def _check_choices(game: BoardState) -> None:
    players = len(game.players)
    if bool(game.sets) == bool(game.draft):
        raise BadPosition("phase: 'choice' needs either sets or a draft.")
    least = dict.fromkeys([*SET_KINDS, "palace"] if game.draft else SET_KINDS, players)
    for kind, count in least.items():
        held = len(_held(game, kind))
        if held < count or (game.draft and kind == "round bonus" and held != count + SPARE_BONUSES):
            raise BadPosition(
                f"{'draft' if game.draft else 'sets'}: {held} {kind} tiles will not do."
            )
    if game.sets and any(len(opening.picks(you)) not in (0, 3) for you in game.players):
        raise BadPosition("players: with sets, a player has a whole set or no tile at all.")
    if game.draft and any(t.kind not in least for you in game.players for t in opening.picks(you)):
        raise BadPosition("players: during the draft, a player has drafted tiles only.")
