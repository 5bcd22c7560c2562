"""Where a site's Python comes from: Pyodide's public distribution, or a copy of it."""

import json
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

PUBLIC = "https://cdn.jsdelivr.net/pyodide/v314.0.8/full/"
# What a page downloads before Python starts, with rough sizes for the progress bar.
RUNTIME = {
    "pyodide.mjs": 20_000,
    "pyodide.asm.mjs": 1_250_000,
    "pyodide.asm.wasm": 9_600_000,
    "python_stdlib.zip": 2_550_000,
    "pyodide-lock.json": 120_000,
}
_LOCK = "pyodide-lock.json"


def check_copy(copy: Path) -> None:
    if missing := [name for name in RUNTIME if not (copy / name).is_file()]:
        raise ValueError(
            f"{copy} is no copy of Pyodide 314: it lacks {', '.join(missing)}. "
            "`npm install pyodide@314.0.8` puts one in node_modules/pyodide."
        )


def copy_into(copy: Path, target: Path, for_lessons: bool) -> None:
    """Of a full distribution's packages, only those are taken that the lessons can import."""
    target.mkdir()
    for name in RUNTIME:
        shutil.copyfile(copy / name, target / name)
    if not for_lessons:
        return
    lock = json.loads((copy / _LOCK).read_bytes())
    wanted = ["micropip", "pandas"]
    for name in wanted:
        package = lock["packages"][name]
        wanted += [other for other in package["depends"] if other not in wanted]
        if (copy / package["file_name"]).is_file():
            shutil.copyfile(copy / package["file_name"], target / package["file_name"])
    installer = lock["packages"]["micropip"]
    if not (target / installer["file_name"]).is_file():
        wheel = _download_micropip(installer["version"], lock["info"]["python"], target)
        installer.update(file_name=wheel.name, sha256=sha256(wheel.read_bytes()).hexdigest())
        (target / _LOCK).write_text(json.dumps(lock), encoding="utf-8")


def _download_micropip(version: str, python: str, folder: Path) -> Path:
    """npm's copy is the bare interpreter, and JupyterLite's kernel starts with micropip."""
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    command += [f"--python-version={python}", f"--dest={folder}", f"micropip=={version}"]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise ValueError(
            f"This copy of Pyodide lacks micropip {version}, which the lessons need, and pip "
            f"could not fetch it. Use a full distribution, or --no-lessons.\n{done.stderr[-500:]}"
        )
    return next(folder.glob("micropip-*.whl"))
