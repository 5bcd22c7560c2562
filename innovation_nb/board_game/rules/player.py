"""How a player gains and pays resources, steps and tiles. Tiles call the player `you`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from innovation_nb.board_game.rules import moments, moves
from innovation_nb.board_game.rules.constants import (
    BOOKS_OF,
    DISCIPLINES,
    POWER_UP_TO_LEVEL,
    SHIPPING_REWARDS,
    STEPS_IN,
    TRACK_ENDS,
    TRANSFORMATION_REWARDS,
    Goods,
)
from innovation_nb.board_game.rules.holdings import Holdings
from innovation_nb.board_game.rules.moments import Moment
from innovation_nb.board_game.rules.tile import Effect, Tile, TileSet
from innovation_nb.board_game.words import rulebook
from innovation_nb.core.errors import BadHouseRule
from innovation_nb.core.house_rules import run_house_rule
from innovation_nb.core.moves import Move
from innovation_nb.core.rules import Rule

if TYPE_CHECKING:
    from innovation_nb.board_game.rules.state import BoardState


_MOST_NESTED: Final = 40  # effects inside each other; the printed tiles stay far below


def _order_moves(waiting: list[Effect]) -> list[Move]:
    """A move for each effect. Those with the same label share one."""
    by_label: dict[str, Move] = {}
    for effect in waiting:
        target = f"tile:{effect.rule.key}" if isinstance(effect.rule, Tile) else ""
        by_label.setdefault(effect.label, moves.move(f"resolve {effect.label}", "resolve", target))
    return [by_label[effect.label] for effect in waiting]


class Player(Holdings):
    def copy(self, game: BoardState) -> Player:
        other = Player(game, self.seat)
        self.copy_to(other)
        return other

    def ask(self, options: list[Move], prompt: str, kind: str = "") -> Move:
        return self.game.choose(self.seat, options, prompt, kind)

    # Resources.

    def gain(self, item: str, amount: int = 1) -> None:
        """Gain something, because of the rule in force. What cannot be taken is lost."""
        game = self.game
        if amount <= 0:
            if amount:
                raise ValueError(f"Cannot gain {amount} {item}. Use pay() to take something away.")
            return
        if game.tally is not None:
            game.tally[item] = game.tally.get(item, 0) + amount
            return
        taken = amount
        if item == "coins":
            self.coins += amount
        elif item == "tools":
            self.tools += amount
        elif item == "power":
            taken = self._cycle(amount)
        elif item == "points":
            self.points += amount
            if game.events is not None:
                game.note("gain", self.seat, item, amount)
            self.trigger(moments.POINTS, amount, amount)
            return
        elif item == "scholars":
            taken = min(amount, self.scholar_supply)
            self.scholar_supply -= taken
            self.scholars += taken
        elif item == "unlocks":
            self.unlocks += amount
        elif item == "keys":
            self.keys += amount
        elif item == "annexes":
            self.spare_annexes += amount
        elif item == "tokens":
            self.bowl_3 += amount
        else:
            self._gain_with_choices(item, amount)
            return
        if game.events is not None:
            self._note_gain(item, amount, taken, "")

    def _cycle(self, power: int) -> int:
        first = min(power, self.bowl_1)
        second = min(power - first, self.bowl_2 + first)
        self.bowl_1 -= first
        self.bowl_2 += first - second
        self.bowl_3 += second
        return first + second

    def _note_gain(self, item: str, due: int, taken: int, target: str) -> None:
        if self.game.events is None:
            return
        if taken:
            self.game.note("gain", self.seat, item, taken, "", target)
        if taken < due:
            self.game.note("forfeit", self.seat, item, due - taken, "", target)

    def _gain_with_choices(self, item: str, amount: int) -> None:
        if item == "books":
            for _ in range(amount):
                discipline = self.ask(moves.TAKE_BOOK, "Choose a book.").number
                self.add_books(discipline, 1)
                self._note_gain("books", 1, 1, DISCIPLINES[discipline])
        elif item == "steps":
            for _ in range(amount):
                self.step(self.choose_discipline(1), 1)
        elif item in STEPS_IN:
            self.step(STEPS_IN[item], amount)
        elif item in BOOKS_OF:
            self.add_books(BOOKS_OF[item], amount)
            self._note_gain("books", amount, amount, DISCIPLINES[BOOKS_OF[item]])
        elif item == "shipping" or item == "transformation":
            for _ in range(amount):
                self.advance(item)
        else:
            self.game.place(self, item, amount, True)

    def receive(self, rule: Rule, goods: Goods, times: int = 1) -> None:
        """Gain goods because of another rule than the one in force."""
        game = self.game
        outer = game.rule
        game.rule = rule
        for item, amount in goods.items():
            self.gain(item, amount * times)
        game.rule = outer

    def pay(self, item: str, amount: int = 1) -> None:
        """Give up something that the player has."""
        if amount <= 0:
            return
        target = ""
        if item == "tools" and amount <= self.tools:
            self.tools -= amount
        elif item == "coins" and amount <= self.coins:
            self.coins -= amount
        elif item == "power" and amount <= self.bowl_3:
            self.bowl_3 -= amount
            self.bowl_1 += amount
        elif amount > self.has(item):
            raise ValueError(f"{self.name} cannot pay {amount} {item}, having {self.has(item)}.")
        elif item == "scholars":
            self.scholars -= amount
            self.scholar_supply += amount
        elif item == "points":
            self.points -= amount
        elif item == "unlocks":
            self.unlocks -= amount
        elif item == "books":
            self._pay_any_books(amount)
            return
        else:
            discipline = BOOKS_OF[item]
            self.add_books(discipline, -amount)
            item, target = "books", DISCIPLINES[discipline]
        if self.game.events is not None:
            self.game.note("lose", self.seat, item, -amount, "", target)

    def _pay_any_books(self, amount: int) -> None:
        while amount:
            options = [move for move in moves.PAY_BOOK if self.books[move.number]]
            if len(options) == 1 or amount == self.book_count:
                discipline = options[0].number
                paid = min(amount, self.books[discipline])
            else:
                discipline, paid = self.ask(options, f"Pay a book ({amount} to go).").number, 1
            self.pay(f"{DISCIPLINES[discipline]} books", paid)
            amount -= paid

    # Tracks.

    def choose_discipline(self, steps: int) -> int:
        prompt = f"Choose a discipline for {steps} {'step' if steps == 1 else 'steps'}."
        return self.ask(moves.STEP, prompt).number

    def step(self, discipline: int, steps: int) -> None:
        game = self.game
        level = self.levels[discipline]
        goal = min(level + steps, 12)
        if goal == 12 and level < 12 and any(p.levels[discipline] == 12 for p in game.players):
            goal = 11
        if level <= 7 < goal and not self._uses_key(discipline):
            goal = 7
        self.levels[discipline] = goal
        self._note_gain("steps", steps, goal - level, DISCIPLINES[discipline])
        if goal > level:
            if power := POWER_UP_TO_LEVEL[goal] - POWER_UP_TO_LEVEL[level]:
                self.receive(rulebook.KNOWLEDGE, {"power": power})
            self.trigger(moments.STEP, goal - level, goal - level)

    def _uses_key(self, discipline: int) -> bool:
        game, name = self.game, DISCIPLINES[discipline]
        if not self.keys:
            return False
        outer = game.rule
        game.rule = rulebook.KNOWLEDGE
        prompt = f"Use a key to go beyond level 7 in {name.capitalize()}?"
        used = self.ask([moves.USE_KEY, moves.KEEP_KEY], prompt) is moves.USE_KEY
        if used:
            self.keys -= 1
            game.note("lose", self.seat, "keys", -1)
        game.rule = outer
        return used

    def is_at_end(self, track: str) -> bool:
        return (self.shipping if track == "shipping" else self.transformation) == TRACK_ENDS[track]

    def advance(self, track: str) -> None:
        """Move up on the shipping or transformation track, and take the reward."""
        if self.is_at_end(track):
            self.game.note("forfeit", self.seat, track, 1)
            return
        if track == "shipping":
            self.shipping += 1
            rewards = SHIPPING_REWARDS
            for tile in self.tableau.tiles:
                rewards = rewards[: 3 - len(tile.shipping_rewards)] + tile.shipping_rewards
            position, rule = self.shipping, rulebook.SHIPPING
        else:
            self.transformation += 1
            rewards = TRANSFORMATION_REWARDS
            position, rule = self.transformation, rulebook.TRANSFORMATION
        self.game.note("advance", self.seat, track, position)
        self.receive(rule, rewards[position - 1])
        self.trigger(moments.ADVANCE, track)

    # Tiles and their effects.

    def take(self, tile: Tile, waiting: list[Effect] | None) -> None:
        """Take a tile and its immediate effects; those to be ordered join `waiting`, if given."""
        game = self.game
        self.tableau = self.tableau.plus(tile)
        outer = game.begin("take", self.seat, tile.key)
        own: list[Effect] = []
        self.fire(tile.effects.get("now", []), None, 1, own if waiting is None else waiting)
        self.resolve(own)
        game.cause = outer

    def trigger(
        self,
        moment: Moment,
        detail: Any = None,
        times: int = 1,
        waiting: list[Effect] | None = None,
    ) -> None:
        """Let the round's scoring tiles and the player's own tiles act on a moment."""
        if self.game.scoring.moments & moment.bit:
            self._set_off(self.game.scoring, moment, detail, times, waiting)
        if self.tableau.moments & moment.bit:
            self._set_off(self.tableau, moment, detail, times, waiting)

    def _set_off(
        self, tiles: TileSet, moment: Moment, detail: Any, times: int, waiting: list[Effect] | None
    ) -> None:
        for tile in tiles.tiles:
            if tile.moments & moment.bit:
                self.fire(tile.effects[moment.name], detail, times, waiting)

    def fire(
        self, effects: list[Effect], detail: Any, times: int, waiting: list[Effect] | None
    ) -> None:
        for effect in effects:
            # Steps gain by waiting only if a key that is yet to come could let them through.
            if waiting is not None and (
                effect.label or (effect.steps and max(self.levels) + effect.steps > 7)
            ):
                label = effect.label or f"steps from {effect.rule.name}"
                waiting.append(Effect(effect.rule, label, effect.goods, effect.function, detail))
            else:
                self._carry_out(effect, detail, times)

    def _carry_out(self, effect: Effect, detail: Any, times: int) -> None:
        game = self.game
        outer = game.rule
        game.rule, game.depth = effect.rule, game.depth + 1
        if game.depth > _MOST_NESTED:
            raise BadHouseRule(
                f"The effects do not end: {effect.rule.name} is set off again and again. Look in "
                "the house rules for a tile that gives what triggers it. The game is unchanged."
            )
        if effect.function is None:
            for item, amount in effect.gains:
                self.gain(item, amount * times)
        else:
            self.call(effect.rule, effect.function, detail)
        game.rule, game.depth = outer, game.depth - 1

    def call(self, tile: Rule, function: Callable[..., Any], detail: Any = None) -> Any:
        """Call a tile's function. That of a house rule is watched for slips."""
        house_rules = self.game.rules.house_rules
        if house_rules and tile in house_rules:
            details = [] if detail is None else [detail]
            return run_house_rule(self.game, tile.name, function, self, *details)
        return function(self) if detail is None else function(self, detail)

    def resolve(self, waiting: list[Effect]) -> None:
        """Carry out effects that arose together, in the order that the player likes."""
        while waiting:
            index = 0
            if len(waiting) > 1:
                options = _order_moves(waiting)
                index = options.index(self.ask(list(dict.fromkeys(options)), "Which comes first?"))
                self.game.note("order", self.seat, waiting[index].label)
            effect = waiting.pop(index)
            self._carry_out(effect, effect.detail, 1)
