"""Opening a Board Game Arena export, and boiling its messages down to what happened."""

from __future__ import annotations

import gzip
import io
import re
import zipfile
import zlib
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from innovation_nb.card_game.cards import CARDS
from innovation_nb.card_game.rules.domains import DOMAINS
from innovation_nb.card_game.rules.icons import SPLAYS
from innovation_nb.card_game.words.vocabulary import COLOR_WORDS, DOMAIN_ALIASES
from innovation_nb.core.errors import BadFile
from innovation_nb.core.saving import from_bytes
from innovation_nb.core.text import listed, spelling
from innovation_nb.core.validation import listing, mapping, player_names, shown, whole_number, words

MAX_BYTES = 50_000_000  # of the file, and of what it unpacks to
MAX_MESSAGES = 200_000
MAX_ACTIONS = 2_000
MAX_FACTS = 500  # in one action

_MEMBER = "raw_data.json"
_COLORS = ["blue", "red", "green", "yellow", "purple"]  # in the order of BGA's codes
_PLACES = {"hand": "hand", "revealed": "hand", "score": "influence", "board": "zone"}
_DOMAINS = words("a Domain", [domain.name for domain in DOMAINS], DOMAIN_ALIASES)
_EXPANSIONS = {
    "1": "Artifacts of History",
    "2": "Cities of Destiny",
    "3": "Echoes of the Past",
    "4": "Figures in the Sand",
    "5": "The Unseen",
}
_CHOOSING_OPENINGS, _CHOOSING_AN_ACTION = "2", "4"  # BGA's numbers for its states


@dataclass(frozen=True)
class Fact:
    """One thing that the log reports. Players are BGA's ids, and the piles belong to ""."""

    kind: str
    player: str
    item: Any = None  # a card's name is None if the exporting player did not see it
    epoch: int = 0
    source: str = ""
    receiver: str = ""
    target: str = ""


@dataclass
class Action:
    player: str
    number: str  # of the move in BGA's log
    facts: list[Fact] = field(default_factory=list)


@dataclass
class Log:
    names: dict[str, str]  # by id
    colors: dict[str, str]
    exporter: str
    hand: list[str]  # the exporter's, at the end
    edition: str = ""  # if the wording of a message gives it away
    teams: bool = False
    is_over: bool = False
    opening: list[Fact] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)


def read_log(path: str | PathLike[str]) -> Log:
    """Raises a ValueError that names the cause, for any file that is not a base game."""
    with Path(path).expanduser().open("rb") as file:
        content = _within_limit(file.read(MAX_BYTES + 1))
    data = from_bytes(_unpacked(content), MAX_BYTES)
    if isinstance(data, dict) and data.get("format") == "innovation_nb":
        raise BadFile("it is a game saved by innovation_nb. Open it with load().")
    if not isinstance(data, dict) or "packets" not in data:
        raise BadFile(f"it is not a Board Game Arena export: a {_MEMBER} has a list of 'packets'.")
    return _Reader(data).log


def _within_limit(content: bytes) -> bytes:
    if len(content) > MAX_BYTES:
        raise BadFile(f"it is, or unpacks to, more than the limit of {MAX_BYTES // 10**6} MB.")
    return content


def _unpacked(content: bytes) -> bytes:
    try:
        if content.startswith(b"\x1f\x8b"):
            return _within_limit(gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES + 1))
        if content.startswith(b"PK"):
            return _within_limit(_member(zipfile.ZipFile(io.BytesIO(content))))
    except BadFile:
        raise
    except (EOFError, OSError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        raise BadFile(f"the archive is cut off or damaged ({str(error)[:100]}).") from None
    return content


def _member(archive: zipfile.ZipFile) -> bytes:
    found = [each for each in archive.infolist() if each.filename.split("/")[-1] == _MEMBER]
    if len(found) != 1:
        raise BadFile(f"the ZIP must hold one {_MEMBER}, and it holds {len(found)}.")
    # The other methods are unpacked in steps of unlimited size.
    if found[0].compress_type > zipfile.ZIP_DEFLATED or found[0].flag_bits & 1:
        raise BadFile("the ZIP is encrypted or packed in an unusual way. Unpack it first.")
    with archive.open(found[0]) as file:
        return file.read(MAX_BYTES + 1)


def _code(value: Any) -> str:
    """BGA sends a number sometimes as text."""
    return str(value) if isinstance(value, str | int) else ""


def _number(value: Any, entry: str, low: int, high: int) -> int:
    is_text = isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,9}", value)
    return whole_number(int(value) if is_text else value, entry, low, high)


def _fields(value: Any) -> dict[Any, Any]:
    """BGA sends an empty dict as a list."""
    return value if isinstance(value, dict) else {}


class _Reader:
    def __init__(self, data: dict[Any, Any]) -> None:
        table = _fields(data.get("gamedatas"))
        self.cards = {id_: _fields(c).get("name") for id_, c in _fields(table.get("cards")).items()}
        game = data.get("gameName")
        if game and spelling(_code(game)[:100]) != "innovation":
            raise BadFile(f"it is a log of another game, {shown(game)}, not of Innovation.")
        if not any(CARDS.find(name) for name in self.cards.values()):
            raise BadFile("it is a log of another game: it does not list Innovation's cards.")
        messages = _messages(data["packets"])
        hand = [_fields(card) for card in listing(table.get("my_hand") or [], "my_hand", 500)]
        _refuse_expansions(hand + [args for _, _, kind, _, args in messages if "Card" in kind])
        players = dict(sorted(mapping(data.get("players"), "players", 4).items()))
        names = player_names([_fields(player).get("name") for player in players.values()], (2, 4))
        self.log = Log(
            dict(zip(players, names, strict=True)),
            {id_: _code(_fields(player).get("colorHex")) for id_, player in players.items()},
            _code(data.get("currentPlayerId")),
            [self._card(card.get("id")) for card in hand],
        )
        self._read(messages)

    def _read(self, messages: list[tuple[bool, str, str, str, dict[Any, Any]]]) -> None:
        log = self.log
        is_playing = log.exporter in log.names  # a spectator has only the table's copies
        for is_private, number, kind, text, args in messages:
            action = log.actions[-1] if log.actions else None
            try:
                if kind == "gameStateChange":
                    self._state(args)
                elif is_private == is_playing and (found := self._facts(kind, text, args)):
                    facts = action.facts if action else log.opening
                    if action and not facts:
                        action.number = number
                    facts += found
                    if len(facts) > MAX_FACTS:
                        raise BadFile(f"an action has more than the limit of {MAX_FACTS} steps.")
            except ValueError as error:
                raise BadFile(f"move {number} of the log is damaged: {error}") from None
        log.actions = [
            action for action in log.actions if action.facts or action is log.actions[-1]
        ]
        if len(log.actions) > MAX_ACTIONS:
            raise BadFile(f"it has {len(log.actions):,} actions; the limit is {MAX_ACTIONS:,}.")

    def _state(self, args: dict[Any, Any]) -> None:
        state = _code(args.get("id"))
        if state == _CHOOSING_OPENINGS:
            self.log.teams = _fields(args.get("args")).get("team_game") in (True, "true", "1")
        elif state == _CHOOSING_AN_ACTION:
            self.log.actions.append(Action(self._player(args.get("active_player")), "?"))

    def _facts(self, kind: str, text: str, args: dict[Any, Any]) -> list[Fact]:
        match kind:
            case "transferedCard":
                return self._transfer(args)
            case "splayedPile":
                direction = SPLAYS[_number(args.get("splay_direction"), "splay_direction", 0, 3)]
                player = self._player(args.get("player_id"))
                kind = "unsplay" if direction == "none" else "splay"
                return [Fact(kind, player, _color(args), target=direction)]
            case "rearrangedPile":
                order = _fields(args.get("rearrangement"))
                player, moved = self._player(args.get("player_id")), _permutation(order)
                return [Fact("rearrange", player, moved, target=_color(order))] if moved else []
            case "removedHandsBoardsAndScores":
                return [Fact("discard", "")]
            case "endOfGame":
                self.log.is_over = True
            case "logWithCardTooltips":
                return self._about_cards(text, args)
            case "log" if "colors with one or more" in text:
                self.log.edition = "third"
            case "log" if text.endswith(("${n} ${leaves}.", "${n} ${factories}.")):
                facts = self.log.actions[-1].facts if self.log.actions else []
                if (
                    facts
                    and facts[0].kind == "activate"
                    and facts[0].item in ("Fermenting", "Industrialization")
                ):
                    self.log.edition = "first"  # which counts icons, where the third counts colors
            case "log" if "choose" in text:
                named = [args[key] for key in ("color", "color_1", "color_2") if key in args]
                named = [COLOR_WORDS.read(color, "color") for color in named]
                epochs = re.findall(r"\d+", re.sub("<[^<>]*>", "", _code(args.get("age"))[:200]))
                return [Fact("name", "", item) for item in named + [f"epoch {e}" for e in epochs]]
        return []

    def _about_cards(self, text: str, args: dict[Any, Any]) -> list[Fact]:
        names = [self._card(id_) for id_ in listing(args.get("card_ids", []), "card_ids", 105)]
        if "activate" in text:
            return [Fact("activate", "", name) for name in names]
        if "non-demand" in text:
            return [Fact("solo", "", name) for name in names]
        if "reveal" not in text or "hand" not in text:
            return []
        written = _code(args.get("player_name"))[:500]
        by_name = {name: id_ for id_, name in self.log.names.items()}
        player = by_name.get(written) or by_name.get(re.sub("</?span[^<>]*>", "", written).strip())
        return [
            Fact("show hand", self.log.exporter if "You" in args else player or "", tuple(names))
        ]

    def _transfer(self, args: dict[Any, Any]) -> list[Fact]:
        source, target = _code(args.get("location_from")), _code(args.get("location_to"))
        name = args.get("name")
        if target == "achievements":
            player = self._player(args.get("owner_to"))
            if name and not CARDS.find(name):
                return [Fact("domain", player, _DOMAINS.read(name, "name"))]
            return [Fact("dominate", player, epoch=_number(args.get("age"), "age", 1, 9))]
        for place in (source, target):
            if place != "deck" and place not in _PLACES:
                raise BadFile(f"{shown(place)} is no place in the first or third edition.")
        giver = "" if source == "deck" else self._player(args.get("owner_from"))
        receiver = "" if target == "deck" else self._player(args.get("owner_to"))
        epoch = _number(args.get("age"), "age", 1, 10)
        # BGA tells whoever recycles another's Influence card its name, but never shows it.
        if name in (None, "NULL") or (
            (source, target) == ("score", "deck") and giver != self.log.exporter
        ):
            name = None
        else:
            name = CARDS.read(name, "name").name
        origin, goal = _PLACES.get(source, source), _PLACES.get(target, target)
        if (giver, origin) == (receiver, goal):
            return [Fact("reveal", giver, name, epoch, "hand")] if target == "revealed" else []
        if goal == "zone" and _code(args.get("bottom_to")) in ("True", "true", "1"):
            goal = "under"
        return [Fact("move", giver, name, epoch, origin, receiver, goal)]

    def _player(self, id_: Any) -> str:
        if _code(id_) not in self.log.names:
            raise BadFile(f"{shown(id_)} is not one of the players.")
        return _code(id_)

    def _card(self, id_: Any) -> str:
        return CARDS.read(self.cards.get(_code(id_)), f"card {shown(id_)}").name


def _messages(packets: Any) -> list[tuple[bool, str, str, str, dict[Any, Any]]]:
    """Of each message: is it the player's own copy, its move's number, type, text and arguments."""
    messages = []
    read = set()
    for packet in map(_fields, listing(packets, "packets", MAX_MESSAGES)):
        channel, number = _code(packet.get("channel")), _code(packet.get("move_id"))[:12]
        key = (channel, number, _code(packet.get("packet_id")))
        if key[2] and key in read:
            continue
        read.add(key)
        for message in map(_fields, listing(packet.get("data"), "A packet's data", MAX_MESSAGES)):
            kind, args = _code(message.get("type")), _fields(message.get("args"))
            text = _code(message.get("log") or args.get("log"))
            is_private = channel.startswith("/player")
            if not (is_private and kind == "gameStateChange"):
                messages.append((is_private, number, kind.removesuffix("_spectator"), text, args))
        if len(messages) > MAX_MESSAGES:
            raise BadFile(f"it has more than the limit of {MAX_MESSAGES:,} messages.")
    return messages


def _refuse_expansions(cards: list[dict[Any, Any]]) -> None:
    kinds = sorted({_code(card.get("type")) for card in cards} - {"", "0"})
    if kinds:
        names = [_EXPANSIONS.get(kind, f"number {shown(kind)}") for kind in kinds[:5]]
        raise BadFile(
            f"it was played with the expansion{'s' * (len(names) > 1)} {listed(names)}, "
            "and only the base game can be replayed."
        )
    if any(_code(card.get("age")) == "11" or card.get("location_to") == "junk" for card in cards):
        raise BadFile("it is a game of the fourth edition; the first and third can be replayed.")


def _color(args: dict[Any, Any]) -> str:
    return _COLORS[_number(args.get("color"), "color", 0, 4)]


def _permutation(order: dict[Any, Any]) -> dict[int, int]:
    """For each place that gets another card, counted from the bottom, where that card was."""
    was: dict[int, int] = {}
    for swap in map(_fields, listing(order.get("permutations_done"), "permutations_done", 5000)):
        one = _number(swap.get("position"), "position", 0, 20)
        other = one + _number(swap.get("delta"), "delta", -one, 20 - one)
        was[one], was[other] = was.get(other, other), was.get(one, one)
    return {place: before for place, before in was.items() if place != before}
