"""One click at the table. Run as a script, it clicks 1,000 times in JupyterLab and Chromium."""

import inspect
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from innovation_nb import AgeOfInnovation, Innovation, export_html, table
from innovation_nb.bots import choose_move

CLICKS = 1000
LIMIT = 100  # milliseconds, at the median
GROWTH = 1.03  # what counts as no growth in memory

# Each round makes a move, on the drawing if one click there is enough, takes it back, and steps
# back and forward. A click is over once the frame that shows its result has been painted.
CLICK = """async (root, count) => {
    const labelled = (label) => root.querySelector(`[data-key^="${label}"]`);
    const move = () => root.querySelector("g.inb-clickable") ?? root.querySelector("[data-move]");
    const round = [move, () => labelled("Undo"), () => labelled("Back"), () => labelled("Forward")];
    const times = [];
    for (let n = 0; n < count; n++) {
        const start = performance.now();
        await new Promise((resolve) => {
            const observer = new MutationObserver(() => {
                observer.disconnect();
                requestAnimationFrame(() => setTimeout(resolve));
            });
            observer.observe(root, { attributeFilter: ["data-stamp"] });
            round[n % 4]().dispatchEvent(new MouseEvent("click", { bubbles: true }));
            root.querySelector(".inb-sheet .inb-move")?.click();
        });
        times.push(performance.now() - start);
    }
    return times;
}"""
KERNEL_SIZES = """{
    "widgets": len(ipywidgets.widgets.widget._instances),
    "watchers": len(game.history.watchers),
    "Python memory blocks": [gc.collect(), sys.getallocatedblocks()][1],
}"""


def late_game() -> AgeOfInnovation:
    """Five greedy bots at the start of the last round."""
    game = AgeOfInnovation(players=5, seed=3)
    while game.round < 6 or game.mid_action:
        game.play(choose_move("greedy", game))
    return game


def _long_game(moves: int) -> Innovation:
    """Neither card does anything with empty hands, so this can go on for ever."""
    game = Innovation.from_position({"players": [{"zone": ["Agriculture"]}, {"zone": ["Tools"]}]})
    for _ in range(moves):
        game.play(game.moves()[-1])
    return game


def _step(game: Any) -> float:
    shown, times = table(game, view="teacher"), []
    for _ in range(15):
        start = process_time()
        shown.receive({"do": "step", "forward": False})
        times.append(process_time() - start)
    shown.close()
    return median(times) * 1000


def _export(game: Any) -> float:
    game.play_on(lambda game: choose_move("greedy", game))
    with TemporaryDirectory() as folder:
        start = process_time()
        export_html(game, Path(folder, "game.html"))
        return (process_time() - start) * 1000


def timings() -> dict[str, float]:
    return {
        "export_html, whole card game": _export(Innovation(seed=3)),
        "export_html, whole five-player board game": _export(late_game()),
        "table click, card game of 100 moves": _step(_long_game(100)),
        "table click, card game of 10,000 moves": _step(_long_game(10_000)),
        "table click, late five-player board game": _step(late_game()),
    }


def in_the_browser() -> bool:
    sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
    from lab import chromium, jupyterlab

    with TemporaryDirectory() as folder, chromium() as browser, jupyterlab(browser, folder) as lab:
        imports = "import gc, sys, ipywidgets\nfrom innovation_nb.bots import choose_move\n"
        imports += "from innovation_nb import AgeOfInnovation, table\n"
        cell = f"{imports}{inspect.getsource(late_game)}\ngame = late_game()\ntable(game)"
        root = lab.run(cell).locator(".inb-table")
        root.evaluate("root => root.scrollIntoView()")
        tools = lab.page.context.new_cdp_session(lab.page)

        def sizes() -> dict[str, int]:
            tools.send("HeapProfiler.collectGarbage")
            return {
                **lab.value(KERNEL_SIZES),
                "page nodes": tools.send("Memory.getDOMCounters")["nodes"],
                "page memory, bytes": tools.send("Runtime.getHeapUsage")["usedSize"],
            }

        root.evaluate(CLICK, 100)  # fills caches
        before = sizes()
        times = root.evaluate(CLICK, CLICKS)
        after = sizes()
    slow = quantiles(times, n=20)[-1]
    print(f"click to repaint: median {median(times):.0f} ms, 95th percentile {slow:.0f} ms")
    for name in before:
        print(f"{name}: {before[name]:,} before {CLICKS:,} clicks, {after[name]:,} after")
    return median(times) < LIMIT and all(after[name] <= before[name] * GROWTH for name in before)


if __name__ == "__main__":
    for label, milliseconds in timings().items():
        print(f"{label}: {milliseconds:.1f} ms")
    sys.exit(0 if in_the_browser() else "The table is too slow, or it grows.")
