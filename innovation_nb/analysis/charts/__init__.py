"""Charts of one game. Each is an ordinary plotly figure, to show, change or save."""

from innovation_nb.analysis.charts.board import (
    knowledge_tracks,
    points,
    reach,
    reach_over_time,
    resource_flow,
    score_sources,
)
from innovation_nb.analysis.charts.cards import icon_race, influence, sharing
from innovation_nb.analysis.charts.chances import winning_chance_chart
from innovation_nb.analysis.charts.splays import deck_icons, splay_icons, splay_worth
from innovation_nb.analysis.charts.style import figure

__all__ = [
    "deck_icons",
    "figure",
    "icon_race",
    "influence",
    "knowledge_tracks",
    "points",
    "reach",
    "reach_over_time",
    "resource_flow",
    "score_sources",
    "sharing",
    "splay_icons",
    "splay_worth",
    "winning_chance_chart",
]
