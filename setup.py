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
    "core/dice",
    "core/events",
    "core/history",
    "core/moves",
    "core/node",
    "core/rules",
    "core/state",
    # The card game
    "card_game/cards/base/epoch_*",
    "card_game/hidden/candidates",
    "card_game/hidden/dealt_by_hand",
    "card_game/hidden/matching",
    "card_game/hidden/observing",
    "card_game/hidden/sampling",
    "card_game/hidden/stand_ins",
    "card_game/positions/write",
    "card_game/rules/card",
    "card_game/rules/choices",
    "card_game/rules/domains",
    "card_game/rules/holdings",
    "card_game/rules/icons",
    "card_game/rules/moves",
    "card_game/rules/options",
    "card_game/rules/state",
    "card_game/rules/verbs",
    "card_game/words/rulebook",
    # The board game
    "board_game/positions/deal_tiles",
    "board_game/positions/write",
    "board_game/rules/actions",
    "board_game/rules/building",
    "board_game/rules/cities",
    "board_game/rules/constants",
    "board_game/rules/holdings",
    "board_game/rules/map",
    "board_game/rules/moves",
    "board_game/rules/opening",
    "board_game/rules/options",
    "board_game/rules/player",
    "board_game/rules/reach",
    "board_game/rules/rounds",
    "board_game/rules/scoring",
    "board_game/rules/state",
    "board_game/rules/tile",
    "board_game/rules/transforming",
    "board_game/tiles/[!_]*",
    # The bots
    "bots/evaluation/*",
    "bots/planner",
    "bots/search",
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
