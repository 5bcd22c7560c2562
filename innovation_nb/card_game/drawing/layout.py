"""Until the browser imports these from the core."""

from innovation_nb.core.display.svg_layout import Block, box, column, flow, words

__all__ = ["Block", "box", "column", "flow", "words"]
