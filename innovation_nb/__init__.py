"""A rules laboratory, in Jupyter, for Innovation and for Age of Innovation with Future & Past."""

from importlib import import_module
from typing import Any

from innovation_nb.board_game import AgeOfInnovation, Tile
from innovation_nb.card_game import Card, Innovation
from innovation_nb.core.build import COMPILED, VERSION
from innovation_nb.core.errors import BadFile, BadHouseRule, BadPosition, IllegalMove, LoadWarning
from innovation_nb.core.game import load

__version__ = VERSION

# Names that load on first use, so that importing and playing need no pandas, plotly or ipywidgets.
# Each maps to the module that defines it, or that it is.
_LAZY: dict[str, str] = {
    "read_bga": "analysis.bga.replay",
    "bots": "bots",
    "check": "classroom.exercises",
    "compare": "analysis.what_if.compare",
    "find": "analysis.what_if.find",
    "look_up": "analysis.look_up",
    "odds": "analysis.what_if.odds",
    "outcomes": "analysis.what_if.outcomes",
    "browser": "widgets.workbenches.browser",
    "position_editor": "widgets.workbenches.position_editor",
    "map_picture": "board_game.drawing",
    "reach_picture": "board_game.drawing",
    "splay_lab": "widgets.workbenches.splay_lab",
    "time_travel_lab": "widgets.workbenches.time_travel_lab",
    "table": "widgets.table.widget",
    "export_html": "widgets.table.export",
    "hint": "bots",
    "winning_chances": "analysis.chances",
    "charts": "analysis.charts",
    "frames": "analysis.frames",
    "simulate": "analysis.simulation.simulate",
    "handout": "classroom.handout",
    "link": "classroom.links",
    "read_link": "classroom.links",
    "review": "analysis.review",
    "solve": "bots",
    "tournament": "classroom.tournament",
    "Prediction": "widgets.quiz",
    "Puzzle": "widgets.quiz",
    "Quiz": "widgets.quiz",
    "puzzles": "widgets.quiz",
    "Simulation": "analysis.simulation.simulate",
    "SimulationError": "analysis.simulation.simulate",
}

__all__ = ["COMPILED", "BadFile", "BadPosition", "Card", "IllegalMove", "Innovation", "load"]
__all__ += ["AgeOfInnovation", "BadHouseRule", "LoadWarning", "Tile"]
__all__ += list(_LAZY)


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = import_module(f"{__name__}.{_LAZY[name]}")
    return getattr(module, name, module)


def __dir__() -> list[str]:
    return sorted(__all__)
