"""The position editor of the card game."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, cast

from innovation_nb.card_game import Card, Innovation
from innovation_nb.card_game.cards import deck
from innovation_nb.card_game.rules.editions import EDITIONS, EXPANSIONS
from innovation_nb.card_game.rules.icons import COLORS
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.rules.places import BACKS, HELD_KINDS
from innovation_nb.card_game.words.rulebook import SWITCHES
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.game import Game
from innovation_nb.widgets.workbenches import card_edits as edits
from innovation_nb.widgets.workbenches.bench import (
    Control,
    Form,
    button,
    menu,
    note,
    number,
    text,
    toggles,
)
from innovation_nb.widgets.workbenches.card_edits import Data
from innovation_nb.widgets.workbenches.editor import Editor

_PLACES = {
    "stack": "Zone",
    "under": "Under its stack",
    "hand": "Hand",
    "influence": "Influence",
    "forecast": "Forecast",
    "display": "Display",
    "dominations": "Dominations",
    "junk": "Junk",
    "deck": "Top of its pile",
}
_RARE = ("expansions", "relics")  # options that the code names only when they are in use
_HINT = "Click a card to move it, or an epoch card or Domain to give it or take it back."


class CardEditor(Editor):
    def __init__(self, game: Game | None = None) -> None:
        self._place, self._epoch, self._set_shown = "stack", 1, "base"
        self._picked: Card | None = None
        if game is None:
            super().__init__(Innovation(seed=0), {"players": [{}, {}]})
            return
        # Building it once gives a face to any card that an imported game has never shown.
        options = {**game.ruleset.options(), "house_rules": game.ruleset.house_rules}
        position = game.from_position(game.position(), seed=game.seed, **options).position()
        for option in ("edition", "expansions", "goal", "teams", "switches", "house_rules"):
            position.pop(option, None)
        position.pop("relics", None)  # the pool is all that are nowhere else
        edits.prune(position)
        super().__init__(game, position)

    @property
    def _rules(self) -> CardRuleset:
        return cast(CardRuleset, self.view.ruleset)

    @property
    def _extras(self) -> list[str]:
        return [*self._rules.expansions, *["relics"] * self._rules.relics]

    @contextmanager
    def _changing(self) -> Iterator[Data]:
        """Once edited, a position is neither in set-up nor over, unless the rules end it."""
        with self.editing() as position:
            position.pop("opening", None)
            position.pop("result", None)
            yield position
            edits.prune(position)
        self._picked = None

    # What is shown.

    def picture(self) -> Picture:
        return self.view.picture([f"card:{self._picked.name}"] if self._picked else [])

    def _places(self) -> dict[str, str]:
        rules = self._rules
        exists = {
            "forecast": "echoes" in rules.expansions,
            "display": "artifacts" in rules.expansions,
            "dominations": not rules.is_plain,
            "junk": rules.box.out_of_play == "junk",
        }
        return {place: caption for place, caption in _PLACES.items() if exists.get(place, True)}

    def clickable(self) -> list[str]:
        if (card := self._picked) is None:
            return []
        held = [f"{place}:{{}}" for place in self._places() if place in HELD_KINDS]
        seats = range(len(self.view.names))
        own = [place.format(s) for s in seats for place in [f"stack:{{}}.{card.color}", *held]]
        return [f"deck:{card.back.key}", *own, *{"junk"} & {*self._places()}]

    def tips(self) -> dict[str, str]:
        names = [name for name in edits.placed(self.position) if name in self._rules.cards]
        return self.described("card", names)

    def form(self) -> Form:
        rules, position = self._rules, self.view.position
        names, cards = dict(enumerate(self.view.names)), rules.cards
        seatings = {str(count): str(count) for count in range(2, rules.box.most_players + 1)}
        seating = "teams" if rules.teams else str(len(names))
        sets = list(dict.fromkeys(card.set for card in cards.values()))
        shown = self._set_shown if self._set_shown in sets else "base"
        epoch = min(self._epoch, rules.last_epoch)
        palette = sorted(n for n, card in cards.items() if (card.set, card.epoch) == (shown, epoch))
        extras = {name: name.capitalize() for name in [*EXPANSIONS, "relics"]}
        left = position["actions_left"]
        on_top = {name: f"{name} \N{MULTIPLICATION X}" for name in self.position.get("next", [])}
        drawn_next = toggles("On top", on_top, (), self._add_or_remove)
        return {
            "Game": [
                menu("Players", seatings | {"teams": "2 against 2"}, seating, self._seat_players),
                menu("Edition", list(EDITIONS), rules.edition, self._set_edition),
                menu("To move", names, position["to_move"], partial(self._set, "to_move")),
                menu("Actions left", [1, 2], left, partial(self._set, "actions_left")),
                self.undo_button(),
            ],
            "Box": [
                toggles("Expansions", extras, self._extras, self._switch_expansion),
                number("To win", rules.dominations_to_win, 1, 30, self._set_goal),
            ],
            "Switches": [self.switch_buttons(SWITCHES)],
            "Player": [
                self.seat_buttons(),
                text("Name", names[self._current], self._rename),
                *self._tallies(),
            ],
            "Splay": self._splay_menus() or [note("A stack needs two cards to be splayed.")],
            "Add to": [
                toggles("Place", self._places(), [self._place], self.setter("_place")),
                text("Type a card", "", self._add, cards),
            ],
            "Cards": [
                *[menu("Set", sets, shown, self.setter("_set_shown"))] * (len(sets) > 1),
                menu("Epoch", rules.box.epochs, epoch, self.setter("_epoch")),
                toggles("Cards", palette, edits.placed(self.position), self._add_or_remove),
            ],
            **({"Drawn next": [drawn_next]} if on_top else {}),
            "Move": self._pointing(),
        }

    def _tallies(self) -> list[Control]:
        player = self.view.position["players"][self._current]
        return [
            number(
                f"{key.capitalize()} this turn", player.get(key, 0), 0, 99, partial(self._own, key)
            )
            for key in ("scored", "archived")
        ]

    def _splay_menus(self) -> list[Control]:
        player, ways = self.view.position["players"][self._current], self._rules.box.splays
        return [
            menu(c, ways, player["splay"].get(c, "none"), partial(self._splay, c))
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
        kind, name, seat = read_part(target)
        if self._picked and target in self.clickable():
            self._move(self._picked, kind, seat or 0)
        elif kind == "card":
            card = self._rules.cards[name]
            self._picked = None if card is self._picked else card
        elif kind in ("epoch", "domain"):
            with self._changing() as position:
                prize = int(name) if kind == "epoch" else name
                edits.dominate(position, self._current, prize, self._rules.cards)
        elif kind == "deck":
            self._epoch, self._set_shown = BACKS[name].epoch, BACKS[name].set
        elif seat is not None:
            self._seat = seat
            self._place = kind if kind in self._places() else self._place

    def _add(self, name: str) -> None:
        if name.strip():
            self._move(self._rules.cards.read(name, "Card"), self._place, self._current)

    def _add_or_remove(self, name: str) -> None:
        if name in edits.placed(self.position):
            self._remove(self._rules.cards[name])
        else:
            self._add(name)

    def _move(self, card: Card, place: str, seat: int) -> None:
        with self._changing() as position:
            edits.put(position, card, place if place in self._places() else "stack", seat)

    def _remove(self, card: Card) -> None:
        with self._changing() as position:
            edits.recycle(position, card)

    def _splay(self, color: str, direction: str) -> None:
        with self._changing() as position:
            position["players"][self._current].setdefault("splay", {})[color] = direction

    def _rename(self, name: str) -> None:
        self._own("name", name.strip())

    def _own(self, key: str, value: Any) -> None:
        with self._changing() as position:
            position["players"][self._current][key] = value

    def _set(self, key: str, value: int) -> None:
        with self._changing() as position:
            position[key] = value

    def _set_goal(self, goal: Any) -> None:
        with self.editing():
            self.options["goal"] = goal

    def _set_edition(self, edition: str) -> None:
        self._open_box(edition, {*self._extras} if EDITIONS[edition].expansions else set())

    def _switch_expansion(self, name: str) -> None:
        in_use = {*self._extras} ^ {name}
        if "relics" in in_use and "artifacts" not in in_use:
            in_use ^= {"artifacts" if name == "relics" else "relics"}
        self._open_box(next(e.name for e in EDITIONS.values() if e.expansions), in_use)

    def _open_box(self, edition: str, extras: set[str]) -> None:
        expansions, relics = [name for name in EXPANSIONS if name in extras], "relics" in extras
        old, box = self._rules, EDITIONS[edition]
        if len(old.names) > box.most_players:
            raise ValueError(f"The {edition} edition is for at most {box.most_players} players.")
        cards = {*deck(edition, tuple(expansions), relics), *(c.name for c in self.house_rules)}
        with self.editing() as position:
            self.options |= {"edition": edition, "expansions": expansions, "relics": relics}
            self.options = {k: v for k, v in self.options.items() if v or k not in _RARE}
            if cards != {*old.cards}:
                edits.change_box(position, old, cards, box, expansions)
        self._picked = None

    def _seat_players(self, seating: str) -> None:
        count = 4 if seating == "teams" else int(seating)
        with self._changing() as position:
            players = position["players"]
            for player in players[count:]:
                for prize in player.pop("dominations", []):
                    position.get("available", []).append(prize)
            for name in edits.placed({"players": players[count:]}):
                edits.recycle(position, self._rules.cards[name])
            position["players"] = players[:count] + [{} for _ in range(len(players), count)]
            if position.get("to_move", 0) >= count:
                position["to_move"] = 0
            self.options["teams"] = seating == "teams"
