"""Why a move is illegal: the rule, with the numbers."""

import re

from innovation_nb.board_game.rules import actions, constants, moves
from innovation_nb.board_game.rules.building import has_tile_to_place
from innovation_nb.board_game.rules.constants import DISCIPLINES
from innovation_nb.board_game.rules.house_rules import in_words
from innovation_nb.board_game.rules.map import Field
from innovation_nb.board_game.rules.opening import kinds_to_draft, picks
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.words.rulebook import CONVERSION
from innovation_nb.board_game.words.vocabulary import SYNONYMS
from innovation_nb.board_game.words.why_not_on_map import (
    field_in_choice,
    field_in_turn,
    found_city,
    out_of_bridges,
    short_of,
)
from innovation_nb.core.moves import Question
from innovation_nb.core.text import listed, spelling

_COORDINATE = re.compile(r"\b([a-z]) ?(\d{1,3})\b")
_ACTION_VERBS = [
    *["build", "transform", "tunnel", "fly", "upgrade"],
    *["advance", "invent", "send", "use", "pass", "unlock"],
]


def objection(game: BoardState, words: list[str], question: Question) -> str | None:
    if not words:
        return None
    you, verb = game.players[question.seat], words[0]
    names = [f"{row}{column}".upper() for row, column in _COORDINATE.findall(" ".join(words))]
    for name in names:
        if name not in game.board.by_name:
            return f"The {game.board.side} map has no field {name}."
    fields = [game.board.by_name[name] for name in names]
    if verb == "found" and (game.asked is None or not fields):
        return found_city(you, fields)
    if game.asked is not None or game.phase != constants.ACTIONS:
        return _in_choice(you, words, fields, question)
    if verb in ("convert", "sacrifice"):
        return _conversion(you, words)
    if verb == "end" and not game.acted:
        return f"{you.name} has not taken this turn's action yet. To leave the round, 'pass'."
    if verb == "redeem":
        return _redeem(you, fields)
    if verb not in _ACTION_VERBS and not (fields and verb in ("bridge", "time")):
        return None
    if game.acted:
        return f"{you.name} has taken this turn's action. Convert, or play 'end turn'."
    if verb in ("use", "unlock", "invent"):
        tile = _tile(game, words[1:], verb)
        explain = {"use": _use, "unlock": _unlock, "invent": _invent}[verb]
        return None if tile is None else explain(you, tile)
    if fields:
        return field_in_turn(you, words, fields)
    return _send(you, words) if verb == "send" else _advance(you, words)


def _in_choice(
    you: Player, words: list[str], fields: list[Field], question: Question
) -> str | None:
    game, verb = you.game, words[0]
    if verb in ("convert", "sacrifice"):
        return f'Conversions come before or after an action in Phase II. First answer "{question}".'
    if fields and (reason := field_in_choice(you, words, fields, question)):
        return reason
    offers_tiles = question.kind in ("take", "set", "draft")
    if offers_tiles and verb in ("take", "choose") and (tile := _tile(game, words[1:], verb)):
        if tile in you.tableau.tiles and tile.kind != "city marker":
            return f"{you.name} already has {tile.name}, and cannot take it now."
        if tile in game.draft:
            return _not_to_draft(you, tile)
        if sets := [each for each in game.sets if tile in each]:
            return f"{tile.name} comes only with its whole set: 'choose {sets[0][0].name}'."
        offered = listed([repr(move.text) for move in question.moves], "or")
        return f"{tile.name} is not on offer. {you.name} can answer {offered}."
    if verb in _ACTION_VERBS and not any(m.text.startswith(verb) for m in question.moves):
        return f'First answer "{question}".'
    return None


def _not_to_draft(you: Player, tile: Tile) -> str:
    due = listed([f"a {kind}" for kind in kinds_to_draft(you)], "or")
    if held := [each.name for each in picks(you) if each.kind == tile.kind]:
        return f"{you.name} already has a {tile.kind}, {held[0]}, and must now pick {due}."
    return f"Round bonuses are picked in the last lap. {you.name} must now pick {due}."


def _redeem(you: Player, fields: list[Field]) -> str:
    own = [f for f in you.game.board.among(you.time_travel) if f in fields or not fields]
    if not own:
        return f"{you.name} has no time travel tile{f' on {fields[0].name}' if fields else ''}."
    return f"A time travel tile is redeemed by building on its field: 'build {own[0].name}'."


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
    return _unusable(you, tile)


def _unusable(you: Player, tile: Tile) -> str:
    if reason := short_of(you, tile.use_move.text, actions.action_price(you, tile)):
        return reason
    if tile.only_places == "time travel tiles" and not you.scholar_supply:
        return f"A time travel tile takes a scholar from the supply, and {you.name}'s has 0."
    if tile.only_places == "time travel tiles" and not has_tile_to_place(you):
        return f"All {constants.TIME_TRAVEL_TILES} time travel tiles are on the map."
    if tile.only_places == "bridges" and (reason := out_of_bridges(you)):
        return reason
    return (
        f"{you.name} has no piece or no legal place for {tile.name} ({tile.text.rstrip('.')}), so "
        "cannot use it."
    )


def _unlock(you: Player, tile: Tile) -> str:
    if not you.unlocks:
        return f"{you.name} has 0 unlocks."
    if not actions.is_time_to_unlock(you):
        return "Only 1 unlock can be spent in a turn, before its first action (our ruling O7)."
    if tile in you.used or tile in you.game.used_actions():
        return f"By this game's switches the space must be used at once. {_unusable(you, tile)}"
    return _no_space(you, tile) or f"{tile.name} has no X-marker to take off."


def _invent(you: Player, tile: Tile) -> str:
    if tile not in you.game.inventions:
        return f"{tile.name} is not on the invention display."
    if not actions.may_invent_more(you):
        return f"{you.name} already has {constants.MOST_INVENTIONS} inventions, the most allowed."
    price = actions.invention_price(you, tile)
    books = {item: amount for item, amount in price.items() if item != "coins"}
    total = {"books": sum(books.values()), "coins": price["coins"]}
    named = {item: amount for item, amount in books.items() if item != "books"}
    detail = f" (with {in_words(named)} among them)"
    deed = tile.take_move.text
    return (
        short_of(you, deed, total, detail)
        or short_of(you, deed, named, f" among {total['books']} books")
        or ""
    )


def _send(you: Player, words: list[str]) -> str | None:
    if not you.scholars:
        return (
            f"{you.name} has 0 scholars in hand; the {you.scholar_supply} in the supply cannot be "
            "sent."
        )
    discipline = next((word for word in words if word in DISCIPLINES), None)
    steps = next((word for word in words if word in ("2", "3")), None)
    if (
        discipline
        and steps
        and not actions.has_space(you.game, DISCIPLINES.index(discipline), int(steps))
    ):
        return f"No space worth {steps} steps is free in {discipline.capitalize()}."
    return None


def _advance(you: Player, words: list[str]) -> str | None:
    for track, top in constants.TRACK_ENDS.items():
        if words == ["advance", track]:
            if you.is_at_end(track):
                return f"{you.name} is at the end of the {track} track, after {top} advances."
            return short_of(you, f"advance {track}", actions.advance_price(you, track))
    if words[0] == "advance" and words[-1] in DISCIPLINES:
        return f"Steps take a scholar: 'send scholar to {words[-1]}'."
    return None


def _conversion(you: Player, words: list[str]) -> str | None:
    if words[0] == "sacrifice":
        rule = f"A sacrifice takes {constants.SACRIFICED_FROM} tokens in bowl II"
        return None if actions.can_sacrifice(you) else f"{rule}, and {you.name} has {you.bowl_2}."
    typed = [word for word in words if not word.isdigit()]
    for move in moves.CONVERSIONS:
        if [word for word in move.text.split() if not word.isdigit() and word != "to"] == typed:
            paid, price, _ = move.item
            return (
                short_of(you, move.text, {paid: price})
                or f"Conversions go one at a time, at a fixed rate: {move.text!r}."
            )
    if "book" in typed and not set(typed) & set(DISCIPLINES):
        return f"Name the book's discipline, as in {moves.POWER_TO_BOOK[1].text!r}."
    return None if len(typed) < 3 else f"There is no such conversion. {CONVERSION.text}"
