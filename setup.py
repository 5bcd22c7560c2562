"""Compiles the engines with mypyc where that is possible; the same source runs either way.

Editable installs stay pure, so that an edit takes effect. INNOVATION_NB_PURE=1 does too.
"""

import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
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
    "card_game/cards/*/hooks",
    "card_game/hidden/candidates",
    "card_game/hidden/dealt_by_hand",
    "card_game/hidden/matching",
    "card_game/hidden/observing",
    "card_game/hidden/real_player",
    "card_game/hidden/sampling",
    "card_game/hidden/stand_ins",
    "card_game/hidden/uncounted",
    "card_game/hidden/under_way",
    "card_game/positions/write",
    "card_game/rules/activation",
    "card_game/rules/card",
    "card_game/rules/choices",
    "card_game/rules/domains",
    "card_game/rules/holdings",
    "card_game/rules/icons",
    "card_game/rules/moves",
    "card_game/rules/moving",
    "card_game/rules/naming",
    "card_game/rules/options",
    "card_game/rules/picking",
    "card_game/rules/places",
    "card_game/rules/proofs",
    "card_game/rules/sets",
    "card_game/rules/state",
    "card_game/rules/table",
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
    "board_game/words/footnotes",
    # The bots
    "bots/board_beam",
    "bots/board_funding",
    "bots/board_search",
    "bots/board_turns",
    "bots/evaluation/*",
    "bots/net",
    "bots/card_*",
    "bots/solver/board",
    "bots/solver/cards",
    "bots/solver/proof",
    "bots/trials",
]


class MaybeCompiled(Distribution):
    def has_ext_modules(self):
        return not os.environ.get("INNOVATION_NB_PURE")


class OnAllCores(build_ext):
    """setuptools compiles one extension's files in turn, and nearly all ours are in one."""

    def build_extensions(self):
        compile_files = self.compiler.compile

        def compile_side_by_side(sources, **options):
            largest_first = sorted(sources, key=os.path.getsize, reverse=True)
            objects = pool.map(lambda source: compile_files([source], **options), largest_first)
            return [each for [each] in objects]

        self.compiler.compile = compile_side_by_side
        self.parallel = os.cpu_count()
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            super().build_extensions()


def skip_optimizing_imports(source):
    """A module's top level runs once, but is a quarter of the C and half of gcc's work."""
    top_level = re.compile(rb"^(?=char CPyDef_\w+__top_level__\(void\) \{)", re.MULTILINE)
    unoptimized = b"""#if defined(__GNUC__) && !defined(__clang__)
__attribute__((optimize("O0")))
#endif
"""
    source.write_bytes(top_level.sub(unoptimized, source.read_bytes()))


def announce(message):
    """pip hides what a build prints, so write to the terminal itself."""
    print(message, file=sys.stderr)
    with suppress(OSError), open("CON" if os.name == "nt" else "/dev/tty", "w") as terminal:
        print(f"\ninnovation_nb: {message}", file=terminal)


class CompileIfPossible(build_ext):
    def run(self):
        if self.editable_mode:
            return
        failure = Path(self.build_lib, "innovation_nb", "compile-failure.txt")
        failure.unlink(missing_ok=True)
        announce("Compiling the engines, which takes about half a minute.")
        try:
            self.compile_engines()
        except (Exception, SystemExit) as error:
            # Half an engine would not import, so remove whatever was built.
            for pattern in ("*.so", "*.pyd"):
                for built in Path(self.build_lib).rglob(pattern):
                    built.unlink()
            failure.parent.mkdir(parents=True, exist_ok=True)
            reason = "mypyc refused the source" if isinstance(error, SystemExit) else str(error)
            failure.write_text(reason, encoding="utf-8")
            announce(f"Installing as pure Python, since compiling failed: {reason}")

    def compile_engines(self):
        from mypyc.build import mypycify

        files = [file for name in COMPILED for file in sorted(glob(f"innovation_nb/{name}.py"))]
        extensions = mypycify(
            ["--follow-imports=silent", *files],
            opt_level="2",
            debug_level="0",
            multi_file=True,
            group_name="innovation_nb_engines",
        )
        for source in extensions[0].sources:
            skip_optimizing_imports(Path(source))
        if sys.platform == "linux":
            extensions[0].extra_compile_args.append("-fno-plt")  # calls into Python go direct
        self.distribution.ext_modules = extensions
        build = OnAllCores(self.distribution)
        build.inplace, build.build_lib = self.inplace, self.build_lib
        build.ensure_finalized()
        build.run()


class WithLessons(build_py):
    def run(self):
        super().run()
        if not self.editable_mode:
            lessons = Path(self.build_lib, "innovation_nb", "notebooks")
            lessons.mkdir(exist_ok=True)
            for notebook in glob("notebooks/*.ipynb"):
                self.copy_file(notebook, str(lessons))


setup(distclass=MaybeCompiled, cmdclass={"build_ext": CompileIfPossible, "build_py": WithLessons})
