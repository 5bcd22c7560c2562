"""Why a move is illegal: the rule, with the numbers."""

from __future__ import annotations

import re

from innovation_nb.board_game import actions, moves, pieces
from innovation_nb.board_game.board import LANDSCAPES, WAYS, Field
from innovation_nb.board_game.building import building_name, coin_price, kind_at, spare_bridges
from innovation_nb.board_game.geography import open_fields, reach_from, shipping_value
from innovation_nb.board_game.pieces import BUILDINGS, DISCIPLINES, PIECES, WORKSHOP, Goods
from innovation_nb.board_game.player import Player
from innovation_nb.board_game.reference import in_words
from innovation_nb.board_game.state import BoardState
from innovation_nb.board_game.tile import Tile
from innovation_nb.board_game.transforming import shovels_to_home, tools_per_shovel
from innovation_nb.board_game.vocabulary import SYNONYMS
from innovation_nb.core.moves import Question
from innovation_nb.core.text import counted, listed, spelling

_COORDINATE = re.compile(r"\b([a-z]) ?(\d{1,3})\b")
_ACTION_VERBS = "build transform tunnel fly upgrade advance invent send use pass unlock".split()
_FIELD_KINDS = ("build", "transform", "leap", "upgrade", "time travel", "bridge")


def objection(game: BoardState, words: list[str], question: Question) -> str | None:
    if not words:
        return None
    you, verb = game.players[question.seat], words[0]
    names = [f"{row}{column}".upper() for row, column in _COORDINATE.findall(" ".join(words))]
    for name in names:
        if name not in game.board.by_name:
            return f"The {game.board.side} map has no field {name}."
    fields = [game.board.by_name[name] for name in names]
    if game.asked is not None or game.phase != pieces.ACTIONS:
        return _in_choice(you, words, fields, question)
    if verb in ("convert", "sacrifice"):
        return _conversion(you, words)
    if verb == "end" and not game.acted:
        return f"{you.name} has not taken this turn's action yet. To leave the round, 'pass'."
    if verb == "found" and fields:
        return _river_city(you, fields[0])
    if verb not in _ACTION_VERBS:
        return None
    if game.acted:
        return f"{you.name} has taken this turn's action. Convert, or play 'end turn'."
    if verb in ("use", "unlock", "invent"):
        tile = _tile(game, words[1:], verb)
        explain = {"use": _use, "unlock": _unlock, "invent": _invent}[verb]
        return None if tile is None else explain(you, tile)
    if fields:
        return _on_field(you, words, fields)
    return _send(you, words) if verb == "send" else _advance(you, words)


def _short(you: Player, deed: str, price: Goods, detail: str = "") -> str | None:
    lacking = [
        f"{you.has(item)} power in bowl III" if item == "power" else _having(item, you.has(item))
        for item, amount in price.items()
        if you.has(item) < amount
    ]
    if not lacking:
        return None
    cost = listed([in_words({item: amount}) for item, amount in price.items() if amount])
    return f"{you.name} cannot {deed}: that costs {cost}{detail}, and {you.name} has {listed(lacking)}."


def _having(item: str, amount: int) -> str:
    return in_words({item: amount}) or f"0 {item}"


def _in_choice(
    you: Player, words: list[str], fields: list[Field], question: Question
) -> str | None:
    game, verb, kinds = you.game, words[0], {move.kind for move in question.moves}
    if verb in ("convert", "sacrifice"):
        return f'Conversions come before or after an action in Phase II. First answer "{question}".'
    if fields and game.asked is None and game.phase == pieces.STARTING_BUILDINGS:
        return _unavailable(you, fields[0]) or _not_home(you, fields[0])
    if fields and "bridge" in kinds:
        return _bridge(you, fields)
    if fields and "upgrade" in kinds:
        wanted = "school" if question.moves[0].text.startswith("exchange") else "workshop"
        return _not_own(you, fields[0], BUILDINGS.index(wanted))
    if fields and "time travel" in kinds:
        if fields[0].bit & you.time_travel:
            return f"{fields[0].name} already holds a time travel tile."
        return _unavailable(you, fields[0]) or _out_of_reach(you, fields[0])
    if fields and "for free" in question.prompt:
        return (
            _unavailable(you, fields[0])
            or _not_home(you, fields[0])
            or _out_of_reach(you, fields[0])
        )
    if fields and question.moves[0].kind == "build" and " on " in question.moves[0].text:
        price = (
            {"tools": shovels_to_home(you, fields[0]) * tools_per_shovel(you)}
            if not fields[0].is_river
            else {}
        )
        reason = _unavailable(you, fields[0]) or _out_of_reach(you, fields[0])
        return reason or _short(you, f"transform {fields[0].name}", price)
    if fields and "free shovel" in question.prompt:
        whole = question.prompt.startswith("Transform and Build")
        if verb == "build" and not whole:
            return f'No workshop can be built in answer to "{question}".'
        may_buy = game.phase == pieces.ACTIONS and "another" not in question.prompt
        return _work(you, words, fields[0], game.free_shovels, may_buy)
    if verb in ("take", "choose") and (tile := _tile(game, words[1:], verb)):
        if tile in you.tableau.tiles and tile.kind != "city marker":
            return f"{you.name} already has {tile.name}, and cannot take it now."
        offered = listed([repr(move.text) for move in question.moves], "or")
        return f"{tile.name} is not on offer. {you.name} can answer {offered}."
    if verb in _ACTION_VERBS and not any(m.text.startswith(verb) for m in question.moves):
        return f'First answer "{question}". See game.moves().'
    return None


def _unavailable(you: Player, field: Field) -> str | None:
    if field.is_river:
        return f"{field.name} is a river field, which is never transformed or built on."
    for other in you.game.players:
        if other.buildings & field.bit:
            return f"{field.name} already holds {other.name}'s {building_name(other, field)}."
        if other.time_travel & field.bit and other is not you:
            return f"{field.name} holds {other.name}'s time travel tile, which keeps others off it."
    if field.bit & you.game.new_time_travel:
        return f"The time travel tile on {field.name} is new: its field waits for a later turn (our ruling O18)."
    return None


def _not_home(you: Player, field: Field) -> str | None:
    landscape = you.game.terrain[field.index]
    if landscape == you.home:
        return None
    return f"{field.name} is {LANDSCAPES[landscape]}, and this building needs {you.name}'s home landscape, {LANDSCAPES[you.home]}."


def _out_of_reach(you: Player, field: Field) -> str | None:
    if field in open_fields(you):
        return None
    starts = you.buildings | you.time_travel
    needed = [value for value in range(1, 30) if reach_from(you, starts, value) & field.bit]
    text = f"{field.name} is out of reach: it is adjacent to no building or time travel tile of {you.name}"
    if not you.game.rules.future_and_past:
        text = text.replace(" or time travel tile", "")
    if needed:
        text += f", and would take shipping {needed[0]} where {you.name} has {shipping_value(you)}."
    else:
        text += ", and no river leads there."
    hints = [leap.pattern.format(field.name) for leap in you.tableau.leaps]
    return text + (
        f" To skip fields, try {listed([repr(h) for h in hints], 'or')}." if hints else ""
    )


def _on_field(you: Player, words: list[str], fields: list[Field]) -> str | None:
    field = fields[0]
    if "bridge" in words:
        return _bridge(you, fields) or (
            "A bridge comes from an action, such as 'use power action: bridge'. Take that first."
        )
    if "travel" in words:
        return (
            "A time travel tile comes from a round bonus or a competency. Use or take that first."
        )
    if "annex" in words:
        if not you.spare_annexes:
            return f"{you.name} has no annex to place."
        return _not_own(you, field, -1) or f"The building on {field.name} already has an annex."
    named = [BUILDINGS.index(word) for word in words if word in BUILDINGS]
    if words[0] == "upgrade" or (named and named[-1] != WORKSHOP):
        return _upgrade(you, field, named[-1] if named else -1, words[0])
    return _work(you, words, field, 0, True)


def _work(you: Player, words: list[str], field: Field, free: int, may_buy: bool) -> str | None:
    verb = words[0]
    if reason := _unavailable(you, field):
        return reason
    price: Goods = {"tools": 0}
    if verb in ("tunnel", "fly"):
        leap = next((each for each in you.tableau.leaps if each.pattern.startswith(verb)), None)
        if leap is None:
            return f"{you.name} cannot {verb}: that takes {'the Moles' if verb == 'tunnel' else 'palace 9'}."
        starts = you.buildings | you.time_travel
        if field.bit & (you.time_travel | reach_from(you, starts, 0)):
            return f"{field.name} is adjacent to {you.name} already, so nothing can be skipped."
        distance = min((field.distance(each) for each in you.game.board.among(starts)), default=99)
        if distance > leap.distance:
            return f"{field.name} is {distance} fields from {you.name}'s nearest building, and a {leap.name} goes {leap.distance}."
        price[leap.price] = 1
    elif reason := _out_of_reach(you, field):
        return reason
    start = you.game.terrain[field.index]
    way = [LANDSCAPES[landscape] for landscape in WAYS[you.home][start]]
    goal = next((word for word in words if word in LANDSCAPES), None)
    builds = verb == "build" or (verb != "transform" and not way)
    if not builds and not way:
        return f"{field.name} already is {you.name}'s home landscape, {LANDSCAPES[start]}."
    if goal is not None and way and goal not in way:
        return f"{you.name} transforms towards {way[-1]} by the shorter way, so {field.name} can go from {LANDSCAPES[start]} only to {listed(way, 'or')}."
    if builds and not you.on_display(WORKSHOP):
        return f"All {PIECES[WORKSHOP]} of {you.name}'s workshops are on the board."
    shovels = len(way) if builds else way.index(goal) + 1 if goal else 1
    if free and shovels > free and not (may_buy and shovels == len(way)):
        rule = "bought only to finish the field" if may_buy else "bought for this field"
        return f"That takes {shovels} shovels and {you.name} has {free} free. More {'can be' if may_buy else 'cannot be'} {rule}."
    bought, rate = max(0, shovels - free), tools_per_shovel(you)
    price["tools"] += bought * rate + builds
    price["coins"] = max(0, 2 - shovels * you.tableau.shovel_coins) if builds else 0
    detail = (
        f" ({counted(bought, 'shovel')} at {counted(rate, 'tool')}{', and the workshop' * builds})"
    )
    deed = {"build": "build on", "transform": "transform"}.get(verb, f"{verb} to")
    return _short(you, f"{deed} {field.name}", price, detail if bought else "")


def _not_own(you: Player, field: Field, kind: int) -> str | None:
    if not you.buildings & field.bit:
        return f"{you.name} has no building on {field.name}."
    if kind >= 0 and you.neutral & field.bit:
        return f"The {building_name(you, field)} on {field.name} is never upgraded or exchanged."
    if kind >= 0 and kind_at(you, field) != kind:
        return (
            f"That takes a {BUILDINGS[kind]}, and {field.name} holds a {building_name(you, field)}."
        )
    return None


def _upgrade(you: Player, field: Field, kind: int, verb: str) -> str | None:
    if not you.buildings & field.bit and verb != "upgrade":
        return f"A new building is a workshop: 'build {field.name}'. The others come from upgrades."
    if reason := _not_own(you, field, kind_at(you, field)):
        return reason
    old = kind_at(you, field)
    successors = [new for new, source in enumerate(pieces.UPGRADED_FROM) if source == old]
    if not successors:
        return f"A {BUILDINGS[old]} cannot be upgraded."
    if kind >= 0 and kind not in successors:
        names = listed([f"a {BUILDINGS[new]}" for new in successors], "or")
        return f"The {BUILDINGS[old]} on {field.name} can become only {names}."
    kind = successors[0] if kind < 0 else kind
    if not you.on_display(kind):
        return f"{you.name} has no {BUILDINGS[kind]} left on the display: {PIECES[kind]} of {PIECES[kind]} are built."
    price = {"tools": pieces.TOOL_PRICES[kind], "coins": coin_price(you, field, kind)}
    is_dear = kind == pieces.GUILD and price["coins"] > pieces.CHEAP_GUILD_COINS
    detail = " (3 coins only next to another player's building)" if is_dear else ""
    text = f"upgrade {field.name} to {BUILDINGS[kind]}"
    return _short(you, text, price, detail) or f"That is an upgrade: play {text!r}."


def _bridge(you: Player, fields: list[Field]) -> str | None:
    game = you.game
    name = "-".join(field.name for field in sorted(fields, key=lambda field: field.index))
    spot = game.board.spots.get(name)
    offered = game.asked is not None and any(move.item is spot for move in game.asked.moves)
    if spot is None:
        return f"{name} is not a bridge spot."
    if spot in game.bridged:
        return f"{name} already has a bridge."
    if not spot.ends & (you.buildings | you.time_travel):
        return f"{you.name} has no building at either end of {name}."
    if spot not in game.board.bridge_spots and not offered:
        return f"{name} lies over land, where only the Moles' own action builds."
    return (
        None if spare_bridges(you) else f"All {pieces.BRIDGES} of {you.name}'s bridges are built."
    )


def _river_city(you: Player, river: Field) -> str:
    if not you.change("river cities"):
        return f"Only palace 14 founds a city across a river, and {you.name} does not have it."
    if river.bit & you.river_cities:
        return f"{river.name} has served for a city already."
    return f"A city across {river.name} takes a river field between two or more groups that are no cities yet, and that together meet a city's conditions."


def _tile(game: BoardState, words: list[str], verb: str) -> Tile | None:
    typed = spelling(" ".join(words))
    tiles = list(game.rules.tiles.values())
    found = [t for t in tiles if typed in (spelling(n, SYNONYMS) for n in (t.key, t.name))]
    found = found or [t for t in tiles if t.number and typed == f"palace{t.number}"]
    found = found or [
        t for t in tiles if typed == spelling(t.label, SYNONYMS) and (t.has_action or verb != "use")
    ]
    return found[0] if len(found) == 1 else None


def _no_space(you: Player, tile: Tile) -> str | None:
    if not tile.has_action:
        return f"{tile.name} has no action."
    if tile.is_general and tile not in you.game.general_actions:
        return f"{tile.name} is not in this game."
    if not tile.is_general and tile not in you.tableau.tiles:
        return f"{tile.name} serves only its owner, and {you.name} does not have it."
    return None


def _use(you: Player, tile: Tile) -> str:
    if reason := _no_space(you, tile):
        return reason
    if tile in you.used or tile in you.game.used_actions():
        hint = f" {you.name} could first play {tile.unlock_move.text!r}."
        can_unlock = tile.unlock_move in you.game.actions()
        return f"{tile.name} has been used in this round, and bears an X-marker.{hint * can_unlock}"
    if reason := _short(you, tile.use_move.text, actions.action_price(you, tile)):
        return reason
    if tile.only_places == "time travel tiles" and not you.scholar_supply:
        return f"A time travel tile takes a scholar from the supply, and {you.name}'s has 0."
    if tile.only_places == "bridges" and not spare_bridges(you):
        return f"All {pieces.BRIDGES} of {you.name}'s bridges are built."
    return f"{you.name} has no piece or no legal place for {tile.name} ({tile.text.rstrip('.')}), so cannot use it."


def _unlock(you: Player, tile: Tile) -> str:
    if not you.unlocks:
        return f"{you.name} has 0 unlocks."
    if you.game.unlocked is not None or you.game.second_action:
        return "Only 1 unlock can be spent in a turn, before its first action (our ruling O7)."
    return _no_space(you, tile) or f"{tile.name} has no X-marker to take off."


def _invent(you: Player, tile: Tile) -> str:
    if tile not in you.game.inventions:
        return f"{tile.name} is not on the invention display."
    if len(you.tiles("invention")) >= pieces.MOST_INVENTIONS:
        return f"{you.name} already has {pieces.MOST_INVENTIONS} inventions, the most allowed."
    price = actions.invention_price(you, tile)
    books = {item: amount for item, amount in price.items() if item != "coins"}
    total = {"books": sum(books.values()), "coins": price["coins"]}
    named = {item: amount for item, amount in books.items() if item != "books"}
    detail = f" (among the books {in_words(named)})"
    deed = tile.take_move.text
    return (
        _short(you, deed, total, detail)
        or _short(you, deed, named, f" among {total['books']} books")
        or ""
    )


def _send(you: Player, words: list[str]) -> str | None:
    if not you.scholars:
        return f"{you.name} has 0 scholars in hand; the {you.scholar_supply} in the supply cannot be sent."
    discipline = next((word for word in words if word in DISCIPLINES), None)
    steps = next((word for word in words if word in ("2", "3")), None)
    options = [move.text for move in you.game.actions() if move.kind == "send"]
    if discipline and steps and f"send scholar to {discipline} for {steps} steps" not in options:
        return f"No space worth {steps} steps is free in {discipline.capitalize()}."
    return None


def _advance(you: Player, words: list[str]) -> str | None:
    for track, position, top in [
        ("shipping", you.shipping, 3),
        ("transformation", you.transformation, 2),
    ]:
        if words == ["advance", track]:
            if position == top:
                return f"{you.name} is at the end of the {track} track, after {top} advances."
            return _short(you, f"advance {track}", actions.advance_price(you, track))
    if words[0] == "advance" and words[-1] in DISCIPLINES:
        return f"Steps take a scholar: 'send scholar to {words[-1]}'."
    return None


def _conversion(you: Player, words: list[str]) -> str | None:
    if words[0] == "sacrifice":
        too_few = f"A sacrifice takes 2 tokens in bowl II, and {you.name} has {you.bowl_2}."
        return too_few if you.bowl_2 < 2 else None
    typed = [word for word in words if not word.isdigit()]
    for move in moves.CONVERSIONS:
        if [word for word in move.text.split() if not word.isdigit() and word != "to"] == typed:
            paid, price, _ = move.item
            return (
                _short(you, move.text, {paid: price})
                or f"Conversions go one at a time, at a fixed rate: {move.text!r}."
            )
    return None
