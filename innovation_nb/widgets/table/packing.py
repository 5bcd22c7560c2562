"""Many moments of a game in one small page, which needs neither Python nor a network."""

import gzip
import json
from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from string import Template

from innovation_nb.core.display.hover import Pane
from innovation_nb.core.display.parts import targets_in
from innovation_nb.widgets.assets import VIEWER_STYLES, read, script, styles
from innovation_nb.widgets.table.scene import Scene, placing
from innovation_nb.widgets.table.telling import Data

_CUT = "<g "


class Pack:
    """The drawings of one game's scenes. Each distinct pane, and piece of one, is stored once."""

    def __init__(self) -> None:
        self._pieces: dict[str, int] = {}
        self._numbers: dict[Pane, int] = {}
        self._panes: list[Data] = []
        self._close_ups: dict[str, str] = {}
        self._art = ""

    def add(self, scene: Scene) -> Data:
        """The scene in the short form that `unpack` in packed.js reads."""
        self._art = self._art or scene.guide.defs(scene.game.ruleset)
        frame = scene.frame()
        for cards in frame["contents"].values():
            self._add_close_ups(scene, cards)
        [frame["resolving"]] = self._numbered([frame["resolving"]])
        return {"panes": [self._add_pane(scene, pane) for pane in scene.panes], "frame": frame}

    def data(self) -> Data:
        """What all the added scenes share."""
        shared = {"cut": _CUT, "art": self._art, "closeUps": self._close_ups}
        return {**shared, "pieces": list(self._pieces), "panes": self._panes}

    def _add_pane(self, scene: Scene, pane: Pane) -> int:
        number = self._numbers.setdefault(pane, len(self._panes))
        if number == len(self._panes):
            tips = scene.tips(pane)
            texts = {"svg": pane.svg.split(_CUT), "targets": tips.keys(), "tips": tips.values()}
            numbered = {key: self._numbered(each) for key, each in texts.items()}
            self._panes.append(placing(pane) | numbered)
            self._add_close_ups(scene, targets_in(pane.svg))
        return number

    def _add_close_ups(self, scene: Scene, targets: Sequence[str]) -> None:
        for target in targets:
            if target not in self._close_ups:
                self._close_ups[target] = scene.guide.close_up(scene.game.ruleset, target)

    def _numbered(self, texts: Iterable[str]) -> list[int]:
        pieces = self._pieces
        return [pieces.setdefault(text, len(pieces)) for text in texts]


def one_file_page(
    title: str, data: Data, scripts: Sequence[str], more_styles: Sequence[str] = ()
) -> str:
    """A page that runs these scripts from static/, for which `await pageData()` gives `data`."""
    text = json.dumps(data, separators=(",", ":"), check_circular=False)
    return Template(read("page.html")).substitute(
        title=escape(title),
        styles=styles(*VIEWER_STYLES, *more_styles),
        data=b64encode(gzip.compress(text.encode(), 5, mtime=0)).decode(),
        script=script("packed.js", *scripts),
    )
