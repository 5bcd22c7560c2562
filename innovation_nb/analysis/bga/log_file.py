"""Boiling the messages of a Board Game Arena export down to what happened."""

import re
from typing import Any

from innovation_nb.analysis.bga.facts import Fact, Log, LoggedAction
from innovation_nb.card_game.cards import CARDS, deck, printed
from innovation_nb.card_game.rules.editions import EXPANSIONS
from innovation_nb.card_game.rules.icons import SPLAYS
from innovation_nb.card_game.rules.places import back_of
from innovation_nb.card_game.rules.sets import card_set
from innovation_nb.card_game.words.vocabulary import COLOR_WORDS, DOMAIN_ALIASES
from innovation_nb.core.errors import BadFile
from innovation_nb.core.text import listed, spelling
from innovation_nb.core.validation import listing, mapping, player_names, shown, whole_number, words

MAX_MESSAGES = 200_000
MAX_ACTIONS = 2_000
MAX_FACTS = 500  # in one action

_COLORS = ["blue", "red", "green", "yellow", "purple"]  # in the order of BGA's codes
_SETS = {"": "base", "0": "base", "1": "artifacts", "2": "cities", "3": "echoes", "4": "figures"}
_TITLES = {
    "1": "Artifacts of History",
    "2": "Cities of Destiny",
    "3": "Echoes of the Past",
    "4": "Figures in the Sand",
    "5": "The Unseen",
}
_PLAYERS_PLACES = {
    "hand": "hand",
    "revealed": "revealed",
    "score": "influence",
    "board": "zone",
    "forecast": "forecast",
    "display": "display",
    "achievements": "dominations",
}
_TABLES_PLACES = {
    "deck": "deck",
    "relics": "relics",
    "removed": "gone",
    "achievements": "available",
}
_BANNERS = ("flags", "fountains")
# BGA's numbers for its states.
_CHOOSING_OPENINGS, _CHOOSING_AN_ACTION, _AT_THE_DISPLAY, _SEIZING_A_RELIC = "2", "4", "15", "16"

_PLAYER, _SPECTATORS, _ALL = range(3)

Message = tuple[int, str, str, str, dict[Any, Any]]  # for whom, move number, type, text, arguments
Spot = tuple[str, str]  # whose place, and which


def read_log(export: dict[Any, Any]) -> Log:
    """Raises a ValueError that names the cause, if it is no game that we can replay."""
    return _Reader(export).log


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
        _refuse_other_boxes(hand + [args for _, _, kind, _, args in messages if "Card" in kind])
        players = dict(sorted(mapping(data.get("players"), "players", 4).items()))
        names = player_names([_fields(player).get("name") for player in players.values()], (2, 4))
        self.log = Log(
            dict(zip(players, names, strict=True)),
            {id_: _code(_fields(player).get("colorHex")) for id_, player in players.items()},
            _code(data.get("currentPlayerId")),
            [self._card(card.get("id")) for card in hand],
        )
        self.revealed: dict[str | None, Spot] = {}  # by card, where it is for our rules
        self._read(messages)
        self.log.expansions |= {c.set for c in map(printed, self.log.hand) if not c.is_relic}
        self.log.expansions.discard("base")
        if self.log.relics:
            self.log.expansions.add("artifacts")

    def _read(self, messages: list[Message]) -> None:
        log = self.log
        # A spectator has only the table's copies.
        not_mine = _SPECTATORS if log.exporter in log.names else _PLAYER
        for audience, number, kind, text, args in messages:
            action = log.actions[-1] if log.actions else None
            try:
                if kind == "gameStateChange":
                    self._state(args)
                elif audience != not_mine and (found := self._facts(kind, text, args)):
                    facts = action.facts if action else log.opening
                    if action and not facts:
                        action.number = number
                    facts += found
                    if len(facts) > MAX_FACTS:
                        raise BadFile(f"an action has more than the limit of {MAX_FACTS} steps.")
            except ValueError as error:
                raise BadFile(f"move {number} of the log is damaged: {error}") from None
        log.actions = [
            each for each in log.actions if each.facts or each.is_display or each is log.actions[-1]
        ]
        if len(log.actions) > MAX_ACTIONS:
            raise BadFile(f"it has {len(log.actions):,} actions; the limit is {MAX_ACTIONS:,}.")

    def _state(self, args: dict[Any, Any]) -> None:
        state = _code(args.get("id"))
        if state == _CHOOSING_OPENINGS:
            self.log.teams = _fields(args.get("args")).get("team_game") in (True, "true", "1")
        elif state == _SEIZING_A_RELIC:
            self.log.relics = True
        elif state in (_CHOOSING_AN_ACTION, _AT_THE_DISPLAY):
            player, percent = (
                self._player(args.get("active_player")),
                args.get("updateGameProgression"),
            )
            progress = int(percent) if isinstance(percent, int | float) and 0 < percent < 100 else 0
            actions = self.log.actions
            if actions and not actions[-1].facts and state == _AT_THE_DISPLAY:
                actions.pop()  # a state can be sent twice
            actions.append(LoggedAction(player, state == _AT_THE_DISPLAY, progress))

    def _facts(self, kind: str, text: str, args: dict[Any, Any]) -> list[Fact]:
        match kind:
            case "transferedCard":
                return self._transfer(text, args)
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
            case "log" if text.startswith("END OF GAME BY ACHIEVEMENTS") and "n" in args:
                self.log.goal = _number(args["n"], "n", 1, 30)
            case "log" if "colors with one or more" in text:
                self.log.edition = "third"
            case "log" if text.endswith(("${n} ${leaves}.", "${n} ${factories}.")):
                facts = self.log.actions[-1].facts if self.log.actions else []
                if facts and facts[0].kind == "activate" and _counts_otherwise(facts[0].item):
                    self.log.edition = "first"  # which counts icons, where the third counts colors
            case "log" if "choose" in text:
                named = [
                    args[key] for key in ("color", "color_1", "color_2", "color_3") if key in args
                ]
                named = [color for each in named if (color := COLOR_WORDS.find(each))]
                epochs = re.findall(r"\d+", re.sub("<[^<>]*>", "", _code(args.get("age"))[:200]))
                return [Fact("name", "", item) for item in named + [f"epoch {e}" for e in epochs]]
        return []

    def _about_cards(self, text: str, args: dict[Any, Any]) -> list[Fact]:
        if not re.search("endorse|activate|execute|non-demand|reveal", text):
            return []
        names = [self._card(id_) for id_ in listing(args.get("card_ids", []), "card_ids", 500)]
        if "endorse" in text:
            return [Fact(kind, "", name) for name in names for kind in ("endorse", "activate")]
        if "activate" in text:
            return [Fact("activate", "", name) for name in names]
        if "execute" in text or "non-demand" in text:
            return [Fact("solo", "", name) for name in names]
        written = _code(args.get("player_name"))[:500]
        by_name = {name: id_ for id_, name in self.log.names.items()}
        player = by_name.get(written) or by_name.get(re.sub("</?span[^<>]*>", "", written).strip())
        player = self.log.exporter if "You" in args else player or ""
        source = "influence" if "score" in text else "forecast" if "forecast" in text else "hand"
        return [Fact("show hand", player, tuple(names), source=source)]

    def _transfer(self, text: str, args: dict[Any, Any]) -> list[Fact]:
        if _code(args.get("location_from")) in _BANNERS:
            return [
                Fact(
                    "banner", "", None, None, "", self._player(args.get("owner_to")), "dominations"
                )
            ]
        if _code(args.get("location_to")) in _BANNERS:
            return [Fact("banner", self._player(args.get("owner_from")), source="dominations")]
        source, target = self._spot(args, "from"), self._spot(args, "to")
        of_set = _SETS[_code(args.get("type"))]
        name = None if args.get("name") == "NULL" else args.get("name")
        if name and target[1] == "dominations" and _code(args.get("age")) in ("", "0", "NULL"):
            return [Fact("domain", target[0], _domain(name, of_set))]
        back = back_of(of_set, _number(args.get("age"), "age", 1, 10))
        if _is_relic(args):
            name, self.log.relics = _relic(back.epoch), True
        elif back.set != "base":
            self.log.expansions.add(back.set)
        # BGA tells whoever recycles another's Influence card its name, but never shows it.
        is_blind = (source[1], target[1]) == ("influence", "deck") and "${name}" not in text
        if name is None or (is_blind and source[0] != self.log.exporter):
            name = None
        else:
            name = printed(name).name
        if target[1] == "revealed":  # we leave a revealed card where it is, or else in a hand
            self.revealed[name] = home = source if source[0] else (target[0], "hand")
            if home == source:
                return [Fact("reveal", source[0], name, back, source[1])]
            target = home
        elif source[1] == "revealed":
            source = self.revealed.pop(name, (source[0], "hand"))
        if source == target and target[1] != "zone":
            return []
        on_top = not _is_true(args.get("bottom_to"))
        if target[1] == "zone" and not on_top:
            target = target[0], "under"
        return [
            Fact("move", source[0], name, back, source[1], *target, on_top and target[1] == "deck")
        ]

    def _spot(self, args: dict[Any, Any], end: str) -> Spot:
        place, owner = _code(args.get(f"location_{end}")), args.get(f"owner_{end}")
        if place in _TABLES_PLACES and (place != "achievements" or _code(owner) in ("", "0")):
            return "", _TABLES_PLACES[place]
        if place not in _PLAYERS_PLACES:
            raise BadFile(f"{shown(place)} is no place in the first or third edition.")
        return self._player(owner), _PLAYERS_PLACES[place]

    def _player(self, id_: Any) -> str:
        if _code(id_) not in self.log.names:
            raise BadFile(f"{shown(id_)} is not one of the players.")
        return _code(id_)

    def _card(self, id_: Any) -> str:
        if _code(id_) not in self.cards:
            raise BadFile(f"card {shown(id_)} is not in its list of cards.")
        return printed(self.cards[_code(id_)]).name


def _messages(packets: Any) -> list[Message]:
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
            audience = _SPECTATORS if kind.endswith("_spectator") else _ALL
            audience = _PLAYER if channel.startswith("/player") else audience
            if not (audience == _PLAYER and kind == "gameStateChange"):
                messages.append((audience, number, kind.removesuffix("_spectator"), text, args))
        if len(messages) > MAX_MESSAGES:
            raise BadFile(f"it has more than the limit of {MAX_MESSAGES:,} messages.")
    return messages


def _refuse_other_boxes(cards: list[dict[Any, Any]]) -> None:
    kinds = sorted({_code(card.get("type")) for card in cards if not _is_relic(card)} - {"", "0"})
    if any(_code(card.get("age")) == "11" or card.get("location_to") == "junk" for card in cards):
        added = f" with {_titled(kinds)}" if kinds else ""
        raise BadFile(
            f"it is a game of the fourth edition{added}; the first and third can be replayed."
        )
    kinds += sorted({_code(card.get("type")) for card in cards} - {*_SETS, *kinds})  # of relics
    if others := [kind for kind in kinds if _SETS.get(kind) not in EXPANSIONS]:
        raise BadFile(
            f"it was played with {_titled(others)}. Only Cities, Echoes and Artifacts are included."
        )


def _titled(kinds: list[str]) -> str:
    return listed([_TITLES.get(kind, f"expansion number {shown(kind)}") for kind in kinds[:5]])


def _domain(name: Any, of_set: str) -> str:
    sets = ["base", of_set] if of_set in EXPANSIONS else ["base"]
    names = [domain.name for each in sets for domain in card_set(each).domains]
    return words("a Domain", names, DOMAIN_ALIASES).read(name, "name")


def _counts_otherwise(name: str) -> bool:
    """Does the card go by leaves or factories, and differ between the editions?"""
    card = printed(name)
    is_revised = card.dogmas["first"] != card.dogmas["third"]
    return is_revised and card.featured_icon in ("leaf", "factory")


def _is_true(value: Any) -> bool:
    return _code(value) in ("True", "true", "1")


def _is_relic(card: dict[Any, Any]) -> bool:
    return _is_true(card.get("is_relic"))


def _relic(epoch: int) -> str:
    """There is one for each epoch, so BGA need not name it."""
    for card in deck("third", ("artifacts",), True).values():
        if card.is_relic and card.epoch == epoch:
            return card.name
    raise BadFile(f"there is no relic of epoch {epoch}.")


def _color(args: dict[Any, Any]) -> str:
    return _COLORS[_number(args.get("color"), "color", 0, 4)]


def _permutation(order: dict[Any, Any]) -> tuple[tuple[int, int], ...]:
    """For each place that gets another card, counted from the bottom, where that card was."""
    was: dict[int, int] = {}
    for swap in map(_fields, listing(order.get("permutations_done"), "permutations_done", 5000)):
        one = _number(swap.get("position"), "position", 0, 90)
        other = one + _number(swap.get("delta"), "delta", -one, 90 - one)
        was[one], was[other] = was.get(other, other), was.get(one, one)
    return tuple((place, before) for place, before in was.items() if place != before)
