"""What tells the editions apart, besides their cards."""

from typing import Final, NamedTuple

from innovation_nb.card_game.rules.icons import ALL_ICONS, ALL_SPLAYS, ICONS, SPLAYS


class Edition(NamedTuple):
    name: str
    sets: tuple[str, ...] = ("base",)  # folders of cards/; a later one replaces cards by name
    expansions: tuple[str, ...] = ()  # those that may be added
    last_epoch: int = 10  # every epoch before it has an epoch card
    icons: tuple[str, ...] = tuple(ICONS)
    splays: tuple[str, ...] = tuple(SPLAYS)
    most_players: int = 4
    ties_are_drawn: bool = True
    checks_at_once: bool = True  # Domains and the win, or else after each action
    reveal_is_a_change: bool = True  # and so earns the free Draw
    open_zones: bool = False  # covered cards are public
    out_of_play: str = "discarded"

    @property
    def epochs(self) -> range:
        return range(1, self.last_epoch + 1)


EXPANSIONS: Final = ("cities", "echoes", "artifacts")
EDITIONS: Final = {
    "first": Edition("first", ties_are_drawn=False),
    "third": Edition("third", expansions=EXPANSIONS),
    "fourth": Edition(
        "fourth",
        sets=("base", "fourth"),
        last_epoch=11,
        icons=tuple(ALL_ICONS),
        splays=tuple(ALL_SPLAYS),
        most_players=5,
        checks_at_once=False,
        reveal_is_a_change=False,
        open_zones=True,
        out_of_play="junk",
    ),
}
LAST_EPOCH: Final = 11  # of any edition, as is
MOST_PLAYERS: Final = 5
