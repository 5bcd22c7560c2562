"""Compiles the engines with mypyc where that is possible; the same source runs either way.

Editable installs stay pure, so that an edit takes effect. INNOVATION_NB_PURE=1 does too.
"""

import os
import sys
from glob import glob
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

COMPILED = [
    *(
        "core/dice",
        "core/events",
        "core/history",
        "core/moves",
        "core/node",
        "core/rules",
        "core/state",
    ),
    *("card_game/card", "card_game/domains", "card_game/icons", "card_game/keywords"),
    *("card_game/moves", "card_game/player", "card_game/ruleset", "card_game/state"),
    *("card_game/rulebook", "card_game/tableau", "card_game/position", "card_game/cards/epoch_*"),
    *("card_game/matching", "card_game/tracker", "card_game/watching", "card_game/worlds"),
    *("card_game/unknown", "card_game/by_hand"),
    *("bots/evaluation", "bots/*_evaluation", "bots/board_worth"),
    *("bots/planner", "bots/search"),
    *("board_game/actions", "board_game/board", "board_game/building", "board_game/cities"),
    *("board_game/geography", "board_game/layout", "board_game/moves", "board_game/opening"),
    *("board_game/pieces", "board_game/player", "board_game/position", "board_game/rounds"),
    *("board_game/ruleset", "board_game/scoring", "board_game/state", "board_game/tile"),
    *("board_game/holdings", "board_game/transforming", "board_game/tiles/[!_]*"),
]


class MaybeCompiled(Distribution):
    def has_ext_modules(self):
        return not os.environ.get("INNOVATION_NB_PURE")


class CompileIfPossible(build_ext):
    def run(self):
        if self.editable_mode:
            return
        try:
            from mypyc.build import mypycify

            files = [file for name in COMPILED for file in sorted(glob(f"innovation_nb/{name}.py"))]
            self.distribution.ext_modules = mypycify(
                ["--follow-imports=silent", *files],
                opt_level="2",
                debug_level="0",
                group_name="innovation_nb_engines",
            )
            build = build_ext(self.distribution)
            build.inplace, build.build_lib = self.inplace, self.build_lib
            build.ensure_finalized()
            build.run()
        except (Exception, SystemExit) as error:
            # Half an engine would not import, so remove whatever was built.
            for pattern in ("*.so", "*.pyd"):
                for built in Path(self.build_lib).rglob(pattern):
                    built.unlink()
            print(f"Installing as pure Python, since compiling failed: {error}", file=sys.stderr)


class WithLessons(build_py):
    def run(self):
        super().run()
        if not self.editable_mode:
            lessons = Path(self.build_lib, "innovation_nb", "notebooks")
            lessons.mkdir(exist_ok=True)
            for notebook in glob("notebooks/*.ipynb"):
                self.copy_file(notebook, str(lessons))


setup(distclass=MaybeCompiled, cmdclass={"build_ext": CompileIfPossible, "build_py": WithLessons})
