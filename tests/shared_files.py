"""Other people's recorded games, which may not be copied here. Tests skip when they are absent."""

from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"
ABSENT = "is not in a folder called shared beside the checkout"


def shared_file(name):
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"{name} {ABSENT}")
    return path
