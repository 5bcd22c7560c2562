"""The errors that bad input raises. All are ValueErrors, and none changes a game."""


class IllegalMove(ValueError):
    """The rules forbid this move now."""


class UnknownMove(IllegalMove):
    """The text is not a move that the game can read."""


class AmbiguousMove(IllegalMove):
    """The text fits more than one legal move."""


class BadPosition(ValueError):
    """A position or set-up that cannot exist."""


class BadFile(ValueError):
    """A file that cannot be read as a game."""
