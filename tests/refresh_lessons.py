"""Run lessons and store their outputs: python tests/refresh_lessons.py notebooks/*.ipynb

A widget is stored as its still picture alone. In a trusted notebook, JupyterLab would otherwise
look for the live widget, and show an error in its place until the cell is run.
"""

import sys
from pathlib import Path

WIDGET = "application/vnd.jupyter.widget-view+json"


def refresh(path):
    import nbformat
    from nbclient import execute

    lesson = nbformat.read(path, as_version=4)
    options = {"store_widget_state": False, "record_timing": False, "coalesce_streams": True}
    execute(lesson, cwd=path.parent, **options)
    for cell in lesson.cells:
        for output in list(cell.get("outputs", [])):
            output.get("data", {}).pop(WIDGET, None)
            if output.get("data") == {}:  # what a progress bar leaves
                cell.outputs.remove(output)
    nbformat.write(lesson, path)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        refresh(Path(name))
