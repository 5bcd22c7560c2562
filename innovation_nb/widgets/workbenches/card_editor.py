"""The position editor of the card game."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, cast

from innovation_nb.card_game import Card, Innovation
from innovation_nb.card_game.rules.icons import COLORS, SPLAYS
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.words.rulebook import SWITCHES
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.game import Game
from innovation_nb.widgets.workbenches.bench import Control, Form, button, menu, note, text, toggles
from innovation_nb.widgets.workbenches.editor import Editor

Data = dict[str, Any]

_PLACES = {
    "stack": "Zone",
    "under": "Under its stack",
    "hand": "Hand",
    "influence": "Influence",
    "deck": "Top of its pile",
}
_HINT = "Click a card to move it, or an epoch card or Domain to give it or take it back."


class CardEditor(Editor):
    def __init__(self, game: Game | None = None) -> None:
        self._seat, self._place, self._epoch = 0, "stack", 1
        self._picked: Card | None = None
        if game is None:
            super().__init__(Innovation(seed=0), {"players": [{}, {}]})
            return
        # Building it once gives a face to any card that an imported game has never shown.
        options = {**game.ruleset.options(), "house_rules": game.ruleset.house_rules}
        position = game.from_position(game.position(), seed=game.seed, **options).position()
        position.pop("teams", None)  # it is among the options
        _prune(position)
        super().__init__(game, position)

    @property
    def _rules(self) -> CardRuleset:
        return cast(CardRuleset, self.view.ruleset)

    @property
    def _current(self) -> int:
        """The seat being edited."""
        return min(self._seat, len(self.view.names) - 1)

    @contextmanager
    def _changing(self) -> Iterator[Data]:
        """Once edited, a position is neither in set-up nor over, unless the rules end it."""
        with self.editing() as position:
            position.pop("opening", None)
            position.pop("result", None)
            yield position
            _prune(position)
        self._picked = None

    # What is shown.

    def picture(self) -> Picture:
        return self.view.picture([f"card:{self._picked.name}"] if self._picked else [])

    def clickable(self) -> list[str]:
        if (card := self._picked) is None:
            return []
        places = [f"stack:{{}}.{card.color}", "hand:{}", "influence:{}"]
        seats = range(len(self.view.names))
        return [f"deck:{card.epoch}", *(place.format(s) for s in seats for place in places)]

    def tips(self) -> dict[str, str]:
        targets = [f"card:{name}" for name in _placed(self.position)]
        return {target: Innovation.guide.describe(self.state, target) for target in targets}

    def form(self) -> Form:
        names, cards = dict(enumerate(self.view.names)), self._rules.cards
        seatings = {"2": "2", "3": "3", "4": "4", "teams": "2 against 2"}
        seating = "teams" if self._rules.teams else str(len(names))
        palette = sorted(name for name, card in cards.items() if card.epoch == self._epoch)
        to_move, actions = self.view.position["to_move"], self.view.position["actions_left"]
        return {
            "Game": [
                menu("Players", seatings, seating, self._seat_players),
                menu("Edition", ["first", "third"], self._rules.edition, self._set_edition),
                menu("To move", names, to_move, partial(self._set, "to_move")),
                menu("Actions left", [1, 2], actions, partial(self._set, "actions_left")),
                self.undo_button(),
            ],
            "Switches": [self.switch_buttons(SWITCHES)],
            "Player": [
                toggles("Player", names, [self._current], partial(setattr, self, "_seat")),
                text("Name", names[self._current], self._rename),
            ],
            "Splay": self._splay_menus() or [note("A stack needs two cards to be splayed.")],
            "Add to": [
                toggles("Place", _PLACES, [self._place], partial(setattr, self, "_place")),
                text("Type a card", "", self._add, cards),
            ],
            "Cards": [
                menu("Epoch", range(1, 11), self._epoch, partial(setattr, self, "_epoch")),
                toggles("Cards", palette, _placed(self.position), self._add_or_remove),
            ],
            "Move": self._pointing(),
        }

    def _splay_menus(self) -> list[Control]:
        player = self.view.position["players"][self._current]
        return [
            menu(c, SPLAYS, player["splay"].get(c, "none"), partial(self._splay, c))
            for c in COLORS
            if len(player["zone"].get(c, [])) > 1
        ]

    def _pointing(self) -> list[Control]:
        if (card := self._picked) is None:
            return [note(_HINT)]
        return [
            note(f"Click an outlined place for {card.name}."),
            button("Remove", lambda: self._remove(card)),
            button("Cancel", lambda: setattr(self, "_picked", None)),
        ]

    # Changes.

    def click(self, target: str) -> None:
        kind, _, name = target.partition(":")
        if self._picked and target in self.clickable():
            self._move(self._picked, kind, 0 if kind == "deck" else int(name[0]))
        elif kind == "card":
            card = self._rules.cards[name]
            self._picked = None if card is self._picked else card
        elif kind in ("epoch", "domain"):
            self._dominate(int(name) if kind == "epoch" else name)
        elif kind == "deck":
            self._epoch = int(name)
        elif kind != "draw":
            self._seat = int(name[0])
            self._place = kind if kind in _PLACES else self._place

    def _add(self, name: str) -> None:
        if name.strip():
            self._move(self._rules.cards.read(name, "Card"), self._place, self._current)

    def _add_or_remove(self, name: str) -> None:
        if name in _placed(self.position):
            self._remove(self._rules.cards[name])
        else:
            self._add(name)

    def _move(self, card: Card, place: str, seat: int) -> None:
        with self._changing() as position:
            _lift(position, card)
            player = position["players"][seat]
            if place == "deck":
                position.setdefault("next", []).insert(0, card.name)
            elif place in ("hand", "influence"):
                player.setdefault(place, []).append(card.name)
            else:
                stack = player.setdefault("zone", {}).setdefault(card.color, [])
                stack.insert(len(stack) if place == "under" else 0, card.name)

    def _remove(self, card: Card) -> None:
        with self._changing() as position:
            _recycle(position, card)

    def _splay(self, color: str, direction: str) -> None:
        with self._changing() as position:
            position["players"][self._current].setdefault("splay", {})[color] = direction

    def _dominate(self, item: int | str) -> None:
        with self._changing() as position:
            holders = [p for p in position["players"] if item in p.get("dominations", [])]
            if holders:
                holders[0]["dominations"].remove(item)
            else:
                position["players"][self._current].setdefault("dominations", []).append(item)

    def _rename(self, name: str) -> None:
        with self._changing() as position:
            position["players"][self._current]["name"] = name.strip()

    def _set(self, key: str, value: int) -> None:
        with self._changing() as position:
            position[key] = value

    def _set_edition(self, edition: str) -> None:
        with self.editing():
            self.options["edition"] = edition

    def _seat_players(self, seating: str) -> None:
        count = 4 if seating == "teams" else int(seating)
        with self._changing() as position:
            players = position["players"]
            for name in _placed({"players": players[count:]}):
                _recycle(position, self._rules.cards[name])
            position["players"] = players[:count] + [{} for _ in range(len(players), count)]
            if position.get("to_move", 0) >= count:
                position["to_move"] = 0
            self.options["teams"] = seating == "teams"


def _lists(position: Data) -> Iterator[list[str]]:
    """The lists of the cards that have been put somewhere on purpose."""
    yield position.get("next", [])
    for player in position["players"]:
        yield from (player.get("hand", []), player.get("influence", []))
        yield from player.get("zone", {}).values()


def _placed(position: Data) -> list[str]:
    return [name for names in _lists(position) for name in names]


def _lift(position: Data, card: Card) -> None:
    unseen = [position.get("aside", []), position.get("discarded", [])]
    for names in [*_lists(position), *position.get("decks", {}).values(), *unseen]:
        if card.name in names:
            names.remove(card.name)


def _recycle(position: Data, card: Card) -> None:
    """A pile that the position leaves out takes the card back by itself."""
    _lift(position, card)
    position.get("decks", {}).get(str(card.epoch), []).append(card.name)


def _prune(position: Data) -> None:
    """Drop the splays of stacks that have become too small, and all that goes without saying."""
    for player in position["players"]:
        zone = {color: names for color, names in player.get("zone", {}).items() if names}
        splays = player.get("splay", {}).items()
        player["zone"] = zone
        player["splay"] = {
            c: way for c, way in splays if way != "none" and len(zone.get(c, [])) > 1
        }
        for key in [key for key, value in player.items() if not value]:
            del player[key]
    if position.get("next") == []:
        del position["next"]
