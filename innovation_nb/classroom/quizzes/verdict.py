"""What is said of an answer."""

from dataclasses import dataclass, field
from html import escape
from typing import Literal

from innovation_nb.core.display.report import NO_MATH
from innovation_nb.core.display.story import Story

Status = Literal["right", "wrong", "unanswered"]

_LOOKS = {  # a status: its heading and colour
    "right": ("Right.", "#2e9e5b"),
    "wrong": ("Not yet.", "#e08a1e"),
    "unanswered": ("Your turn.", "#8a94a0"),
}


@dataclass(frozen=True, repr=False)
class Verdict:
    """What a check says. It is true if the answer is right; `story` is what the moves did."""

    status: Status
    message: str = ""
    story: Story = field(default_factory=Story)

    def __bool__(self) -> bool:
        return self.status == "right"

    def __repr__(self) -> str:
        return f"{_LOOKS[self.status][0]} {self.message}".strip() + f"\n{self.story!r}".rstrip()

    def _repr_html_(self) -> str:
        heading, color = _LOOKS[self.status]
        return (
            f"<div {NO_MATH} "
            f'style="border-left:4px solid {color};padding:0.4em 0.8em;max-width:48em">'
            f"<b>{heading}</b> {escape(self.message)}{self.story._repr_html_()}</div>"
        )
