"""Kept apart, since a subclass of BaseException cannot be compiled."""

from innovation_nb.core.errors import Stop


class CutShort(Stop):
    """A dogma ends the activation, and the game goes on."""
