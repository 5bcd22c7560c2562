"""Charts of one game. Each is an ordinary plotly figure, to show, change or save."""

from innovation_nb.analysis.card_charts import (
    deck_icons,
    icon_race,
    influence,
    sharing,
    splay_icons,
)

__all__ = [
    "deck_icons",
    "icon_race",
    "influence",
    "sharing",
    "splay_icons",
]
