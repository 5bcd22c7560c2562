"""The choices that pick no card: yes or no, a splay, a stack, a color or an epoch."""

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.icons import COLOR_INDEX, COLORS, SPLAY_INDEX
from innovation_nb.card_game.rules.moves import (
    COLOR_MOVES,
    EPOCH_MOVES,
    NO,
    PASS,
    SPLAY_MOVES,
    YES,
    move,
    stack_moves,
)
from innovation_nb.card_game.rules.verbs import Verbs
from innovation_nb.core.text import MAX_TEXT


class Namer(Verbs):
    __slots__ = ()

    def agrees(self, prompt: str) -> bool:
        return self.game.ask(self.seat, [YES, NO], prompt, False, "yes or no") is YES

    def choose_option(self, prompt: str, options: list[str]) -> str:
        if not options or not all(0 < len(option) <= MAX_TEXT for option in options):
            raise ValueError(f"choose_option needs options, of 1 to {MAX_TEXT} characters each.")
        moves = [move(option) for option in options]
        return self.game.ask(self.seat, moves, prompt, False, "option").text

    def may_splay(self, direction: str, colors: list[str] = COLORS) -> bool:
        """Offer to splay one of these colors, and return whether that happened."""
        return self._splay_one(direction, colors, True)

    def must_splay(self, direction: str, colors: list[str] = COLORS) -> bool:
        return self._splay_one(direction, colors, False)

    def _splay_one(self, direction: str, colors: list[str], optional: bool) -> bool:
        splay, moves = SPLAY_INDEX[direction], []
        for color in colors:
            index = COLOR_INDEX[color]
            if self.splays[index] != splay and len(self.stacks[index]) > 1:
                moves.append(SPLAY_MOVES[splay][self.seat][index])
        if not moves:
            return False
        if optional:
            moves.append(PASS)
        prompt = "Choose a stack to splay, or pass." if optional else "Choose a stack to splay."
        answer = self.game.ask(self.seat, moves, prompt, False, "splay")
        if answer is not PASS:
            self.splay(answer.item, direction)
        return answer is not PASS

    def may_choose_stack(self, verb: str, colors: list[str]) -> list[Card]:
        """The cards of one of these stacks, or none if the player passes."""
        color = self.choose_color(f"Choose a stack to {verb}, or pass.", colors, True, verb)
        return self.stack(color) if color else []

    def choose_color(
        self, prompt: str, colors: list[str], optional: bool = False, verb: str = "pick"
    ) -> str:
        """One of the player's stacks; empty if there is none, or the player passes."""
        by_color = stack_moves(verb, self.seat)
        moves = [by_color[COLOR_INDEX[color]] for color in colors]
        if optional or not moves:
            moves.append(PASS)
        answer = self.game.ask(self.seat, moves, prompt, False, "stack")
        return "" if answer is PASS else COLORS[answer.number]

    def name_color(self, colors: list[str] = COLORS) -> str:
        moves = [COLOR_MOVES[color] for color in colors]
        color: str = self.game.ask(self.seat, moves, "Name a color.", False, "color").item
        if self.game.events is not None:
            self.game.log("name", self.seat, color)
        return color

    def name_epoch(self, epochs: list[int] | None = None, prompt: str = "Name an epoch.") -> int:
        """Any epoch, or one of those given; 0 if there are none."""
        if epochs is None:
            moves = EPOCH_MOVES[1 : self.game.rules.last_epoch + 1]
        elif epochs:
            moves = [EPOCH_MOVES[epoch] for epoch in sorted(set(epochs))]
        else:
            return 0
        epoch = self.game.ask(self.seat, moves, prompt, False, "epoch").number
        if self.game.events is not None:
            self.game.log("name", self.seat, f"epoch {epoch}", epoch)
        return epoch

    def name_one(self, prompt: str, words: list[str]) -> str:
        """Name an icon, a set or the like, aloud."""
        word = self.choose_option(prompt, [f"name {word}" for word in words]).removeprefix("name ")
        if self.game.events is not None:
            self.game.log("name", self.seat, word)
        return word
