"""The notebooks of a site, in JupyterLite."""

import json
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

LIBRARIES = ["anywidget", "cloudpickle", "ipython", "plotly"]
_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_SITE_FROM_KERNEL = "../" * 5  # it runs from lessons/extensions/<_KERNEL>/static/
_EXTENSIONS = {_KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget", "jupyterlab-plotly"}


def check_installed() -> None:
    if not (find_spec("jupyterlite_core") and find_spec("jupyterlite_pyodide_kernel")):
        raise ValueError(
            'The lessons on a site need JupyterLite. Install it with pip install ".[site]" in the '
            "project's folder, or anywhere with pip install jupyterlite-pyodide-kernel. "
            "With --no-lessons, the rest of the site is built without it."
        )


def build(target: Path, contents: list[Path], wheels: list[str], pyodide: str) -> None:
    """`wheels` and a `pyodide` that is no full address are paths from the top of the site."""
    is_local = "://" not in pyodide
    kernel = {
        "pyodideUrl": f"{'./../' * is_local}{pyodide}pyodide.mjs",
        "disablePyPIFallback": is_local,
        "loadPyodideOptions": {"packages": [_SITE_FROM_KERNEL + wheel for wheel in wheels]},
    }
    settings = {"appName": "Innovation", "litePluginSettings": {f"{_KERNEL}:kernel": kernel}}
    with TemporaryDirectory() as scratch:
        config = {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}
        Path(scratch, "jupyter-lite.json").write_text(json.dumps(config), encoding="utf-8")
        Path(scratch, "files").mkdir()
        for file in contents:
            shutil.copyfile(file, Path(scratch, "files", file.name))
        command = [sys.executable, "-m", "jupyterlite_core", "build", f"--output-dir={target}"]
        command += ["--no-sourcemaps", *(f"--apps={app}" for app in ("lab", "notebooks", "tree"))]
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
    if done.returncode:
        raise ValueError(f"JupyterLite could not build the lessons:\n{done.stderr[-2000:]}")
    _drop_other_extensions(target)


def _drop_other_extensions(target: Path) -> None:
    """JupyterLite takes every extension that is installed, and most expect a server."""
    file = target / "jupyter-lite.json"
    config = json.loads(file.read_bytes())
    found = config["jupyter-config-data"]["federated_extensions"]
    for extension in found:
        if extension["name"] not in _EXTENSIONS:
            shutil.rmtree(target / "extensions" / extension["name"])
    found[:] = [extension for extension in found if extension["name"] in _EXTENSIONS]
    file.write_text(json.dumps(config), encoding="utf-8")
