"""The static site in Chromium, from an empty cache: what it downloads, and how long one waits.

python benchmarks/static_site.py PATH_TO_PYODIDE
"""

import gzip
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from time import monotonic

from timing import timed

from innovation_nb.classroom.site import build_site

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
fetched: set[str] = set()


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        fetched.add(self.translate_path(self.path))


def main(pyodide: str) -> None:
    from lab import Tab, chromium

    with TemporaryDirectory() as folder, chromium() as browser:
        seconds = timed(lambda: build_site(folder, pyodide_copy=pyodide), monotonic)[1]
        print(f"Building the site: {seconds:.1f} s")
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        Thread(target=server.serve_forever, daemon=True).start()
        page, start = Tab(browser).page, monotonic()
        page.goto(f"http://127.0.0.1:{server.server_port}/index.html#play")
        page.get_by_label("Who plays seat 2").select_option(label="Expert bot")
        page.get_by_label("Seed").fill("7")
        page.locator(".inb-form").get_by_role("button", name="Start", exact=True).click()
        page.locator(".inb-groups button").first.wait_for()
        size = sum(len(gzip.compress(Path(file).read_bytes())) for file in fetched)
        print(f"To a playable table: {monotonic() - start:.1f} s, {size / 1e6:.1f} MB gzipped")
        page.wait_for_timeout(10_000)  # the second worker starts meanwhile
        start = monotonic()
        page.get_by_role("button", name="Hint").click()
        page.locator(".inb-advice button").first.wait_for()
        print(f"The expert's first hint: {monotonic() - start:.1f} s")
        server.shutdown()


if __name__ == "__main__":
    main(sys.argv[1])
