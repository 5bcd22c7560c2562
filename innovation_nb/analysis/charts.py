"""Charts of one game. Each is an ordinary plotly figure, to show, change or save."""

from innovation_nb.analysis.board_charts import (
    knowledge_tracks,
    points,
    reach,
    reach_over_time,
    resource_flow,
    score_sources,
)
from innovation_nb.analysis.card_charts import (
    deck_icons,
    icon_race,
    influence,
    sharing,
    splay_icons,
)
from innovation_nb.analysis.chances import winning_chance_chart

__all__ = [
    "deck_icons",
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
    "winning_chance_chart",
]
