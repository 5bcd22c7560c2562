"""Opening the editor of either game."""

from collections.abc import Callable

from innovation_nb.board_game import AgeOfInnovation
from innovation_nb.card_game import Innovation
from innovation_nb.core.game import Game
from innovation_nb.core.validation import shown
from innovation_nb.widgets.workbenches.board_editor import BoardEditor
from innovation_nb.widgets.workbenches.card_editor import CardEditor
from innovation_nb.widgets.workbenches.editor import Editor

_EDITORS: dict[str, Callable[[Game | None], Editor]] = {
    Innovation.title: CardEditor,
    AgeOfInnovation.title: BoardEditor,
}


def position_editor(game: Game | type[Game] = Innovation) -> Editor:
    """Set up a position by pointing, from an empty table of that kind or from a game.

    The editor's `game` is a new game that starts there, and its `code` rebuilds it. A game that
    is passed in is left as it is; if it waits for a choice, editing starts before that action.
    """
    game_type = game if isinstance(game, type) else type(game)
    if not issubclass(game_type, Game) or game_type is Game:
        raise TypeError(
            f"position_editor takes Innovation, AgeOfInnovation or a game, not {shown(game)}."
        )
    start = game.copy() if isinstance(game, Game) else None
    while start is not None and start.mid_action:
        start.undo()
    return _EDITORS[game_type.title](start)
