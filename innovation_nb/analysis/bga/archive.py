"""Opening a Board Game Arena export, packed or not."""

import io
import zipfile
import zlib
from os import PathLike
from pathlib import Path
from typing import Any

from innovation_nb.core.errors import BadFile
from innovation_nb.core.saving import from_bytes, inflated

MAX_BYTES = 50_000_000  # of the file, and of what it unpacks to
MAX_VALUES = 3_000_000  # twenty times a long game's; each takes up to 100 bytes of memory

_MEMBER = "raw_data.json"


def read_export(path: str | PathLike[str]) -> dict[Any, Any]:
    """Raises a ValueError that names the cause, for any other file."""
    source = Path(path).expanduser()
    if source.is_dir():
        raise BadFile(f"it is a folder. Name the ZIP, or the {_MEMBER} that it unpacks to.")
    with source.open("rb") as file:
        content = _unpacked(_within_limit(file.read(MAX_BYTES + 1)))
    if sum(map(content.count, b",[{")) > MAX_VALUES:
        raise BadFile(f"it has more than the limit of {MAX_VALUES:,} values.")
    data = from_bytes(content, MAX_BYTES)
    if isinstance(data, dict) and data.get("format") == "innovation_nb":
        raise BadFile("it is a game saved by innovation_nb. Open it with load().")
    if not isinstance(data, dict) or "packets" not in data:
        raise BadFile(f"it is not a Board Game Arena export: a {_MEMBER} has a list of 'packets'.")
    return data


def _within_limit(content: bytes) -> bytes:
    if len(content) > MAX_BYTES:
        raise BadFile(f"it is, or unpacks to, more than the limit of {MAX_BYTES // 10**6} MB.")
    return content


def _unpacked(content: bytes) -> bytes:
    try:
        if content.startswith(b"\x1f\x8b"):
            return _gunzipped(content)
        if content.startswith(b"PK"):
            return _within_limit(_member(zipfile.ZipFile(io.BytesIO(content))))
    except BadFile:
        raise
    except (EOFError, OSError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        raise BadFile(f"the archive is cut off or damaged ({str(error)[:100]}).") from None
    return content


def _gunzipped(content: bytes) -> bytes:
    unpacked, rest = inflated(content, MAX_BYTES, is_gzip=True)
    if rest.strip(b"\0"):
        raise BadFile("the .gz has several parts. Unpack it first.")
    return unpacked


def _member(archive: zipfile.ZipFile) -> bytes:
    found = [each for each in archive.infolist() if each.filename.split("/")[-1] == _MEMBER]
    if len(found) != 1:
        raise BadFile(f"the ZIP must hold one {_MEMBER}, and it holds {len(found)}.")
    # The other methods are unpacked in steps of unlimited size.
    if found[0].compress_type > zipfile.ZIP_DEFLATED or found[0].flag_bits & 1:
        raise BadFile("the ZIP is encrypted or packed in an unusual way. Unpack it first.")
    with archive.open(found[0]) as file:
        return file.read(MAX_BYTES + 1)
