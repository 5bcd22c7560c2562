"""A PDF to project or print: a walkthrough, a quiz with its key, or pictures and text."""

import warnings
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from os import PathLike
from pathlib import Path
from typing import Protocol, runtime_checkable

from innovation_nb.classroom.handout_pages import PAPERS, Item, paper_pages, read_items
from innovation_nb.classroom.handout_slides import STEP_SIZES, slide_makers
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.display.picture_files import PdfPages, as_pdfs, file_format
from innovation_nb.core.display.picture_of_game import GamePicture
from innovation_nb.core.files import place_beside, place_for_part, write_atomically
from innovation_nb.core.game import Game
from innovation_nb.core.progress import AllOrNothing, Progress, keep_showing
from innovation_nb.core.validation import words
from innovation_nb.core.view import read_viewer

Pages = Sequence[str | Callable[[], list[str]]]  # each is SVG, or a function that draws some

_STEP_WORDS = words("a size of step", STEP_SIZES)
_PAPER_WORDS = words("a size of paper", PAPERS)
_QUICKLY_WRITTEN = 200  # pages
_WORTH_WORKERS = 30  # pages


@runtime_checkable
class HasKey(Protocol):
    """A quiz: each of its questions, and each of its answers, is a list of pictures and text."""

    @property
    def title(self) -> str: ...
    def pages(self) -> Sequence[Sequence[Item]]: ...
    def key_pages(self) -> Sequence[Sequence[Item]]: ...


def handout(
    source: Game | HasKey | Picture | Iterable[object],
    path: str | PathLike[str],
    *,
    seat: int | str | None = None,
    step: str = "move",
    title: str = "",
    paper: str = "a4",
) -> list[Path]:
    """Write a PDF, and return the files written. It needs the extra "pictures".

    source: a game, whose current line becomes slides, a step a page; a quiz, whose key goes into
        a second file, "NAME-key.pdf"; or a list of pictures, games, views, cards, tiles and text.
    seat: of a game, show only what this seat saw, or with "audience" what all saw.
    step: of a game, "event", "move", "action" or "turn". A moment with a note always gets a page.
    paper: "a4" or "letter", for a quiz or a list.

    An interrupt leaves the file alone, and writes the pages drawn so far to "NAME-part.pdf".
    """
    file_format(path, (".pdf",))
    path, title = Path(path).expanduser(), str(title)
    step, paper = _STEP_WORDS.read(step, "step"), _PAPER_WORDS.read(paper, "paper")
    files: dict[str, Pages]  # by what is added to the name
    with AllOrNothing("Laying out the pages"):
        if isinstance(source, Game):
            title = title or f"{source.title}: {', '.join(source.names)}"
            path = place_beside(path, source.part_of)
            files = {"": slide_makers(source, read_viewer(source, seat), step, title)}
        elif seat is not None:
            raise ValueError("seat applies to a game. In a list, put game.view(seat) instead.")
        elif isinstance(source, HasKey):
            title = title or source.title
            questions = [list(map(_solvable, read_items(each))) for each in source.pages()]
            answers = [item for each in source.key_pages() for item in read_items(each)]
            files = {
                "": paper_pages(questions, title, paper, is_quiz=True),
                "-key": paper_pages([answers], f"{title}: key", paper),
            }
        else:
            files = {"": paper_pages([read_items(source)], title, paper)}
    return _write(files, path, title, paper)


def _solvable(item: Item) -> Item:
    return item.with_texts() if isinstance(item, GamePicture) and not item.texts else item


def _converted(pages: Pages) -> Generator[list[bytes]]:
    """In order. Setting text is slow, so many pages are spread over the cores."""
    drawings = ([page] if isinstance(page, str) else page() for page in pages)
    if len(pages) < _WORTH_WORKERS:
        yield from map(as_pdfs, drawings)
        return
    from joblib import Parallel, delayed

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", r"\d+ tasks")  # joblib's, on an interrupt
        yield from Parallel(-1, return_as="generator")(map(delayed(as_pdfs), drawings))


def _write(files: dict[str, Pages], path: Path, title: str, paper: str) -> list[Path]:
    pdfs = {ending: PdfPages(title) for ending in files}
    with Progress("Drawing pages", sum(map(len, files.values()))) as progress:
        for ending, pages in files.items():
            with closing(_converted(pages)) as converted:
                for each in converted:
                    pdfs[ending].add(*each)
                    progress.advance()
    pdfs = {ending: pdf for ending, pdf in pdfs.items() if pdf}
    said = f"Interrupted: the handout ends after {progress.count} pages."
    if progress.interrupted:
        if not progress.done:
            raise KeyboardInterrupt
        path = place_for_part(path)
        for pdf in pdfs.values():
            pdf.add(*as_pdfs(paper_pages([[said]], "", paper)))
    with AllOrNothing("Writing the PDF"):
        if progress.done > _QUICKLY_WRITTEN:
            keep_showing(at_once=True)
        made = {path.with_stem(path.stem + ending): pdf.encoded() for ending, pdf in pdfs.items()}
    for name, content in made.items():
        write_atomically(name, content)
    if progress.interrupted:
        warnings.warn(f"{said} It is in {path}.", stacklevel=3)
    return list(made)
