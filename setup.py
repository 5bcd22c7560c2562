"""Compiles the engines with mypyc where that is possible; the same source runs either way.

Editable installs stay pure, so that an edit takes effect. INNOVATION_NB_PURE=1 does too.
"""

import gc
import os
import re
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from glob import glob
from pathlib import Path
from subprocess import CalledProcessError

from setuptools import Distribution, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import CompileError

# The modules to compile, by the C compiler's level of optimization. Level 2 takes twice as long as
# level 1, for engines that are 3% faster.
COMPILED = {
    "1": [
        "core/{dice,events,history,moves,node,state}",
        "card_game/cards/base/epoch_*",
        "card_game/cards/*/hooks",
        "card_game/rules/{activation,card,choices,domains,holdings,moving,naming,picking,state}",
        "card_game/rules/{icons,options,proofs,sets,tabletop,verbs}",
        "card_game/hidden/{candidates,matching,observing,sampling,uncounted}",
        "board_game/rules/{actions,building,cities,holdings,map,moves,opening,options,player}",
        "board_game/rules/{reach,rounds,scoring,state,tile,transforming}",
        "board_game/positions/deal_tiles",
        "board_game/tiles/[!_]*",
        "bots/{board_beam,board_funding,board_search,board_turns,card_*,net,trials}",
        "bots/evaluation/[!_]*",
        "bots/solver/{board,cards,outlines,proof}",
        "card_game/what_if/swapping",
    ],
    # These hold data, subclass a compiled class, or run seldom.
    "0": [
        "core/rules",
        "card_game/hidden/{dealt_by_hand,real_player,stand_ins,under_way}",
        "card_game/positions/write",
        "card_game/rules/{moves,places}",
        "card_game/words/rulebook",
        "board_game/positions/write",
        "board_game/rules/{constants,moments,switches}",
        "board_game/words/{footnotes,rulebook}",
    ],
}
LIBRARY = "innovation_nb_engines"

# Changes to mypyc's C. Only the first is needed; the others are for speed.
ADJUSTMENTS = [
    # Every stub has this function, and they are joined into one file.
    (r"^PyMODINIT_FUNC PyInit___init__.*", ""),
    # A module's top level runs once, but is a quarter of the C.
    (
        r"^(?=char CPyDef_\w+__top_level__\(void\) \{)",
        '#if defined(__GNUC__) && !defined(__clang__)\n__attribute__((optimize("O0")))\n#endif\n',
    ),
    # `Stop` unwinds an action for each question, and nobody sees its traceback.
    (
        r"^void CPy_AddTraceback\(.*\{",
        r'\g<0> if (PyErr_Occurred() && !strcmp(PyExceptionClass_Name(PyErr_Occurred()), "Stop"))'
        " return;",
    ),
]
# Python flags small integers as immortal, which sends them down mypyc's path for large ones.
PRELUDE = """#include <mypyc_util.h>
#undef CPY_LONG_TAG
#define CPY_LONG_TAG(o) ((o)->long_value.lv_tag & ~(uintptr_t)4)
"""
# The usual cases of mypyc's commonest calls, inline. An integer is kept doubled, or else is odd.
SHORTCUTS = """#include <CPy.h>
#ifndef Py_GIL_DISABLED
#define HAS(l, i) likely(((size_t)i >> 1 | (size_t)i << (CPY_INT_BITS - 1)) < (size_t)Py_SIZE(l))
#define AT(l, i) ((PyListObject *)l)->ob_item[i >> 1]
#define CPyList_GetItem(l, i) (HAS(l, i) ? Py_NewRef(AT(l, i)) : CPyList_GetItem(l, i))
#define CPyList_GetItemBorrow(l, i) (HAS(l, i) ? AT(l, i) : CPyList_GetItemBorrow(l, i))
#define CPyList_GetItemShort CPyList_GetItem
#define CPyList_GetItemShortBorrow CPyList_GetItemBorrow
#endif
#define CPyFloat_Floor(x) (x >= 0 && x < 1e9 ? (CPyTagged)(long)x << 1 : CPyFloat_Floor(x))
#define CPyStr_EqualLiteral(s, t, n) (s == t || PyUnicode_GET_LENGTH(s) == n && CPyStr_Equal(s, t))
"""
WITH_SHORTCUTS = [("1", "card_game_rules"), ("1", "core")]  # elsewhere they only slow the compiler


class MaybeCompiled(Distribution):
    def has_ext_modules(self):
        return not os.environ.get("INNOVATION_NB_PURE")


def modules(patterns):
    for pattern in patterns:
        folder, _, names = pattern.rpartition("/")
        for name in names.strip("{}").split(","):
            yield from sorted(Path().glob(f"innovation_nb/{folder}/{name}.py"))


class InFewFiles(build_ext):
    """Compiles mypyc's 200 files of C as a few, side by side, so headers are read a few times.

    mypyc gives one library with all the code, and for each module a stub that imports it.
    """

    def build_extensions(self):
        from mypyc.build import get_cflags
        from mypyc.namegen import exported_name

        library, *stubs = self.extensions
        units = defaultdict(list)  # by level and folder, the files of C
        for level, patterns in COMPILED.items():
            for module in modules(patterns):
                name = exported_name(".".join(module.with_suffix("").parts))
                units[level, "_".join(module.parts[1:-1][:2])] += [f"build/__native_{name}.c"]
        taken = {Path(file) for files in units.values() for file in files}
        for file in library.sources:
            if Path(file) not in taken:
                units[("0", "tables") if LIBRARY in file else ("2", "runtime")] += [file]
        in_library = list(units)
        for stub in stubs:
            units["0", stub.name.rpartition(".")[0]] += stub.sources

        def compile_unit(unit):
            level, name = unit
            source = Path("build", f"{name}-{level}", "unit.c")  # MSVC's linker writes beside it
            source.parent.mkdir(exist_ok=True)
            texts = [adjusted(Path(file).read_text(encoding="utf-8")) for file in units[unit]]
            head = PRELUDE + SHORTCUTS if unit in WITH_SHORTCUTS else PRELUDE
            source.write_text("\n".join([head, *texts]), encoding="utf-8")
            kind = self.compiler.compiler_type
            flags = get_cflags(
                compiler_type=kind, opt_level=level, debug_level="0", multi_file=True
            )
            if kind == "unix":
                flags += ["-w", "-DNDEBUG"]
            if sys.platform == "linux":
                flags += ["-fno-plt"]  # calls into Python go direct
            return self.compiler.compile(
                [str(source)], self.build_temp, None, library.include_dirs, extra_postargs=flags
            )

        largest_first = sorted(units, key=lambda unit: -sum(map(os.path.getsize, units[unit])))
        with ThreadPoolExecutor(os.process_cpu_count()) as pool:
            objects = dict(zip(largest_first, pool.map(compile_unit, largest_first), strict=True))
        library.sources, library.extra_objects = [], [objects[unit][0] for unit in in_library]
        for stub in stubs:
            stub.sources, stub.extra_objects = [], objects["0", stub.name.rpartition(".")[0]]
        self.force, self.parallel = True, True
        super().build_extensions()


def adjusted(source):
    for pattern, replacement in ADJUSTMENTS:
        source = re.sub(pattern, replacement, source, flags=re.MULTILINE)
    return source


def announce(message):
    """pip hides what a build prints, so write to the terminal itself."""
    print(message, file=sys.stderr)
    with suppress(OSError), open("CON" if os.name == "nt" else "/dev/tty", "w") as terminal:
        print(f"\ninnovation_nb: {message}", file=terminal)


def explained(error):
    if isinstance(error, SystemExit):
        return "mypyc refused the source"
    cause = error.__context__
    if isinstance(error, CompileError) and isinstance(cause, FileNotFoundError):
        return f"no C compiler was found ({cause.filename})"
    if isinstance(cause, CalledProcessError):  # its text lists every flag
        return f"the C compiler ({cause.cmd[0]}) reported an error, which pip install -v shows"
    return str(error)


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
            reason = explained(error)
            failure.write_text(reason, encoding="utf-8")
            announce(f"Installing as pure Python, since compiling failed: {reason}")

    def compile_engines(self):
        from mypyc.build import mypycify

        # The compiled modules import no library, and reading the libraries' types takes seconds.
        options = ["--follow-imports=silent", "--no-site-packages", f"--cache-dir={os.devnull}"]
        files = [str(module) for patterns in COMPILED.values() for module in modules(patterns)]
        gc.disable()  # mypy makes millions of objects, and little garbage
        self.distribution.ext_modules = mypycify(
            [*options, *files], multi_file=True, group_name=LIBRARY
        )
        gc.freeze()
        build = InFewFiles(self.distribution)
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
