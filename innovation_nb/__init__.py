"""A rules laboratory, in Jupyter, for Innovation and for Age of Innovation with Future & Past."""

from innovation_nb.core.errors import BadFile, BadPosition, IllegalMove
from innovation_nb.core.game import load

__all__ = ["BadFile", "BadPosition", "IllegalMove", "load"]
