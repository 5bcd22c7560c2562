"""Finding students' answer codes in whatever they hand in.

A code is INNOQUIZ, then JSON packed by zlib in Crockford's base 32, then STOP. quiz_file.js writes
it. Only its letters and digits count, so that wrapping, quoting and letter case do no harm.
"""

import email
import io
import os
import re
import zipfile
from base64 import b32decode
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from innovation_nb.core.saving import from_bytes, inflated
from innovation_nb.core.text import MAX_TEXT
from innovation_nb.core.validation import MAX_NAME, shown

DAMAGED, FOREIGN = "damaged", "foreign"
MOST_BYTES = 20_000_000  # in a file, and in all that is unpacked from it
MOST_PARTS = 200  # in one answer
_MOST_CODES = 2000  # in a file
_MOST_FILES = 50_000  # in all the archives and mails within a file
_MOST_JSON = 200_000
_MOST_NESTING = 3
_CODE = re.compile(rb"INNOQUIZ([0-9A-HJKMNP-TV-Z]*)(STOP)?")
_BASE_32 = bytes.maketrans(b"0123456789ABCDEFGHJKMNPQRSTVWXYZ", b"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567")
# Tags and entities of HTML and XML, the escapes of JSON, and the control words of RTF.
_MARKUP = re.compile(
    rb"</?[a-zA-Z][\w:]{0,40}(?:\s[^<>]{0,1000})?/?>|&#?\w{1,8};"
    rb"|\\(?:[nrt](?![a-z])|'[0-9a-f]{2}|[a-z]{1,32}-?\d{0,10})"
)
_PUNCTUATION = bytes(byte for byte in range(256) if not bytes([byte]).isalnum())
_MAIL = re.compile(rb"^content-transfer-encoding:", re.IGNORECASE | re.MULTILINE)
_MAIL_PART = re.compile(rb"(?i)[\r\n](?:--|from |content-type: *message/)")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_QUIZ_PAGE = b'<script id="steps"'
_CLUTTER = (".", "__MACOSX", "Thumbs.db", "desktop.ini")


class HandIn(NamedTuple):
    file: str
    quiz: str  # its code
    title: str
    student: str
    time: datetime  # by the student's clock
    answers: tuple[tuple[str, ...], ...]


class Unread(NamedTuple):
    file: str
    problem: str
    why: str


def sources(given: Any) -> list[tuple[str, Path | bytes]]:
    """By name: the files of a folder, a file, a pasted text, or those of a list of these."""
    is_one = isinstance(given, str | PathLike) or not isinstance(given, Iterable)
    found: list[tuple[str, Path | bytes]] = []
    for number, each in enumerate([given] if is_one else given, 1):
        if not isinstance(each, str | PathLike):
            raise ValueError(
                f"Give a folder, a file, a code or a list of these, not {shown(each)}."
            )
        path = os.path.expanduser(each)
        if isinstance(each, str) and not each.strip():
            found.append((f"text {number}", b""))
        elif os.path.isdir(path):
            files = ((file.relative_to(path), file) for file in sorted(Path(path).rglob("*")))
            found += [
                (name.as_posix(), file)
                for name, file in files
                if not _is_clutter(name.parts) and not file.is_dir()
            ]
        elif os.path.exists(path):
            found.append((Path(path).name, Path(path)))
        elif isinstance(each, str) and _CODE.search(_bare(text := each.encode(errors="replace"))):
            found.append((f"text {number}", text))
        elif is_one:
            raise ValueError(f"{shown(path)} is no folder, no file and no answer code.")
        else:
            found.append((shown(path), Path(path)))
    return found


def read_hand_ins(name: str, source: Path | bytes) -> list[HandIn | Unread]:
    """Whatever the source holds, this says something of it, and does not raise."""
    name = printable(name)
    try:
        if isinstance(source, Path):
            if not os.path.isfile(source):
                return [Unread(name, DAMAGED, "There is no such file.")]
            with source.open("rb") as file:
                source = file.read(MOST_BYTES + 1)
    except OSError as error:
        return [Unread(name, DAMAGED, f"It cannot be read: {error.strerror}.")]
    return list(_Unpacker().read(name, source, 0))


def printable(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


class _Unpacker:
    def __init__(self) -> None:
        self.room = 2 * MOST_BYTES
        self.codes_left = _MOST_CODES
        self.files_left = _MOST_FILES

    def read(self, name: str, content: bytes, depth: int) -> Iterator[HandIn | Unread]:
        self.room -= len(content)
        if len(content) > MOST_BYTES or self.room < 0 or depth > _MOST_NESTING:
            yield Unread(name, FOREIGN, "It is too large, or packed too deeply, to be an answer.")
            return
        try:
            if content.startswith(b"PK\x03\x04"):
                yield from self._archive(name, content, depth)
            elif _MAIL.search(content):
                yield from self._mail(name, content, depth)
            else:
                yield from self._text(name, content)
        except Exception as error:  # zipfile and email raise errors of a dozen kinds
            yield Unread(name, DAMAGED, printable(f"It cannot be unpacked: {error}")[:MAX_TEXT])

    def _archive(self, name: str, content: bytes, depth: int) -> Iterator[HandIn | Unread]:
        """A folder of hand-ins, or one document such as a .docx or a spreadsheet."""
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = [each for each in archive.infolist() if not each.is_dir()]
            members = [each for each in members if not _is_clutter(each.filename.split("/"))]
            self._count_files(len(members))
            if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
                texts = (self._member(archive, m) for m in members if m.filename.endswith(".xml"))
                yield from self._together(name, texts, depth)
                return
            if not members or len(members) > _MOST_CODES:
                raise ValueError(
                    f"it has {len(members):,} files, and may have 1 to {_MOST_CODES:,}."
                )
            for member in members:
                inner = printable(f"{name}/{member.filename}")
                try:
                    yield from self.read(inner, self._member(archive, member), depth + 1)
                except Exception as error:
                    yield Unread(inner, DAMAGED, printable(f"It cannot be unpacked: {error}"))

    def _count_files(self, count: int) -> None:
        self.files_left -= count
        if self.files_left < 0:
            raise ValueError(f"there are more than {_MOST_FILES:,} files or parts in all.")

    def _member(self, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
        # zipfile unpacks the other methods without regard to the size that is asked for.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("it is packed in an unusual way. Unpack it first.")
        with archive.open(member) as file:
            return file.read(max(min(self.room, MOST_BYTES), 0) + 1)

    def _mail(self, name: str, content: bytes, depth: int) -> Iterator[HandIn | Unread]:
        self._count_files(sum(1 for _ in _MAIL_PART.finditer(content)))
        messages = re.split(rb"^(?=From \S+ +\w{3} \w{3} )", content, flags=re.MULTILINE)
        parts = (part for each in messages for part in email.message_from_bytes(each).walk())
        bodies = (part.get_payload(decode=True) for part in parts)
        return self._together(name, (body for body in bodies if isinstance(body, bytes)), depth)

    def _together(self, name: str, parts: Iterable[bytes], depth: int) -> Iterator[HandIn | Unread]:
        """Of the parts of one mail or document, most hold no code, and some repeat one."""
        found = dict.fromkeys(each for part in parts for each in self.read(name, part, depth + 1))
        codes = [each for each in found if isinstance(each, HandIn) or each.why == _CUT_OFF]
        return iter(codes or [Unread(name, FOREIGN, _NO_CODE)])

    def _text(self, name: str, content: bytes) -> Iterator[HandIn | Unread]:
        if _QUIZ_PAGE in content:
            yield Unread(name, FOREIGN, "It is a quiz's own page, which holds no answers.")
            return
        seen = set()
        for code in _CODE.finditer(_bare(content)):
            self.codes_left -= 1
            if self.codes_left < 0:
                yield Unread(name, FOREIGN, f"Only its first {_MOST_CODES:,} codes were read.")
                return
            if code[0] not in seen:
                seen.add(code[0])
                yield _decoded(name, code[1])
        if not seen:
            is_empty = not content.strip()
            yield (
                Unread(name, DAMAGED, "It is empty.") if is_empty else _without_code(name, content)
            )


_NO_CODE = "It holds no answer code."
_CUT_OFF = "A code in it is cut off or has been changed. Ask for it again."


def _without_code(name: str, content: bytes) -> Unread:
    is_ours = content.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe").startswith(b"Answers to ")
    return Unread(name, DAMAGED, _CUT_OFF) if is_ours else Unread(name, FOREIGN, _NO_CODE)


def _is_clutter(path: Iterable[str]) -> bool:
    return any(part.startswith(_CLUTTER) and part not in (".", "..") for part in path)


def _bare(content: bytes) -> bytes:
    """A code is ASCII, so without the zeros of UTF-16 it reads the same in any encoding."""
    return _MARKUP.sub(b"", content.replace(b"\0", b"")).translate(None, _PUNCTUATION).upper()


def _decoded(name: str, digits: bytes) -> HandIn | Unread:
    try:
        packed = digits[:_MOST_JSON].translate(_BASE_32)
        text, _ = inflated(b32decode(packed + b"A" * (-len(packed) % 8)), _MOST_JSON)
        quiz, title, student, seconds, answers = from_bytes(text)
        if not all(isinstance(each, list) and len(each) <= MOST_PARTS for each in answers):
            raise ValueError
        return HandIn(
            name,
            printable(quiz),
            printable(title)[:MAX_NAME],
            printable(student)[:MAX_NAME] or "(no name)",
            datetime.fromtimestamp(seconds, UTC),
            tuple(tuple(_UNPRINTABLE.sub(" ", part)[:MAX_TEXT] for part in a) for a in answers),
        )
    except ValueError, TypeError, OverflowError, OSError:
        return Unread(name, DAMAGED, _CUT_OFF)
