"""The chart of winning chances."""

from typing import Any

import plotly.graph_objects as go


def winning_chance_chart(game: Any, **options: Any) -> go.Figure:
    """Each seat's winning chance through a game. The options are those of `winning_chances`."""
    from innovation_nb.analysis.chances import Chances, winning_chances

    return (game if isinstance(game, Chances) else winning_chances(game, **options)).chart()
