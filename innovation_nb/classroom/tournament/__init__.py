"""A tournament between bots that may fail in any way."""

from innovation_nb.classroom.tournament.schedule import tournament
from innovation_nb.classroom.tournament.standings import Tournament

__all__ = ["Tournament", "tournament"]
