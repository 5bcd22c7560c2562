"""How a player's pieces look: the colour of their landscape, and a letter besides."""

from functools import lru_cache
from typing import NamedTuple

from innovation_nb.board_game.drawing.symbols import BLACK, LANDSCAPE_COLORS, WHITE, figure, use
from innovation_nb.core.display.svg import INK, LINE


class Owner(NamedTuple):
    letter: str
    color: str

    @property
    def ink(self) -> str:
        """The colour of writing on this owner's pieces."""
        if self.color == LINE:
            return INK
        return BLACK if self.color in (LANDSCAPE_COLORS["desert"], WHITE) else WHITE

    def sign(self, x: float, y: float, size: int = 13, ink: str = "") -> str:
        paint = f'fill="{ink or self.ink}" font-size="{size}" font-weight="700"'
        return figure(x, y + size * 0.36, self.letter, paint)

    def token(self, x: float, y: float) -> str:
        return use("token", x, y, f'fill="{self.color}"') + self.sign(x, y)


DUMMY = Owner("?", WHITE)


@lru_cache(maxsize=64)
def owners_of(landscapes: tuple[str | None, ...], names: tuple[str, ...]) -> list[Owner]:
    """Initials where they tell the players apart; otherwise numbers, from 1."""
    letters = [name[0].upper()[0] for name in names]
    if len(set(letters)) < len(letters) or not all(map(str.isalnum, letters)):
        letters = [str(seat + 1) for seat in range(len(names))]
    return [
        Owner(letter, LANDSCAPE_COLORS.get(landscape or "", LINE))
        for letter, landscape in zip(letters, landscapes, strict=True)
    ]
