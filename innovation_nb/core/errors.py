"""The errors that bad input raises. All are ValueErrors, and none changes a game."""


class Stop(BaseException):
    """No error: it unwinds an action that needs an answer, or has ended the game.

    It is not an Exception, so that a house rule's `except Exception` lets it pass.
    """


class IllegalMove(ValueError):
    """The rules forbid this move now."""


class UnknownMove(IllegalMove):
    """The text is not a move that the game can read."""


class AmbiguousMove(IllegalMove):
    """The text fits more than one legal move."""


class BadPosition(ValueError):
    """A position or set-up that cannot exist."""


class BadHouseRule(ValueError):
    """A house rule that cannot be played."""


class BadFile(ValueError):
    """A file that cannot be read as a game."""


class LoadWarning(UserWarning):
    """A saved game whose replay parts from the file. It is opened up to that point."""


def read_only(thing: str, attribute: str) -> AttributeError:
    return AttributeError(f"{thing} is shared between games, so its {attribute} cannot be changed.")
