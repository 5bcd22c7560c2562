"""Importing a game from Board Game Arena."""

from innovation_nb.analysis.bga.replay import LogDisagrees, read_bga

__all__ = ["LogDisagrees", "read_bga"]
