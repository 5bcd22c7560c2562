"""Finding the source text of a card or tile, which `inspect` cannot do once it is compiled."""

import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any


def definition(files: Iterable[Path], opens: str, name: str) -> str | None:
    """The paragraphs of a file from the one that defines `name` up to the next definition.

    A definition is a top-level paragraph whose first line has `opens` in it, such as "= Card(",
    followed by its name in quotes.
    """
    for file in files:
        found: list[str] = []
        for paragraph in file.read_text(encoding="utf-8").split("\n\n"):
            starts = opens in paragraph.lstrip("\n").partition("\n")[0]
            if found and starts:
                break
            if found or (starts and paragraph.partition(opens)[2].lstrip().startswith(f'"{name}"')):
                found.append(paragraph)
        if found:
            return "\n\n".join(found).strip() + "\n"
    return None


def functions_source(functions: Iterable[Callable[..., Any]]) -> str:
    """The source of a house rule's functions, as far as Python has kept it."""
    texts = []
    for function in functions:
        try:
            texts.append(inspect.getsource(function))
        except OSError, TypeError:
            texts.append(f"# The source of {function!r} is not available.\n")
    return "\n\n".join(texts)
