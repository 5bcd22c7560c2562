"""Where browser tests show a widget: real JupyterLab, or a bare page that is far quicker."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "chrome"])), None)
PATIENCE = int(os.environ.get("INNOVATION_NB_PATIENCE", 60))  # seconds

NOTEBOOK = {
    "cells": [],
    "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
    "nbformat": 4,
    "nbformat_minor": 5,
}
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}
RUN_CELL = """async (code) => {
    const notebook = jupyterapp.shell.currentWidget.content;
    notebook.activeCellIndex = 0;
    notebook.activeCell.model.sharedModel.setSource(code);
    notebook.activeCell.inputHidden = true;
    await jupyterapp.commands.execute("notebook:run-cell");
    return notebook.activeCell.model.outputs.toJSON().flatMap((output) => output.traceback ?? []);
}"""
ASK_KERNEL = """async ([code, expression]) => {
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    const request = { code, user_expressions: { value: expression }, store_history: false };
    const { content } = await kernel.requestExecute(request).done;
    return content.status === "ok" ? content.user_expressions.value : content;
}"""

# The smallest text, in pixels, that is shown within an element.
SMALLEST_TEXT = """(root) => Math.min(...[...root.querySelectorAll("*")]
    .filter((each) => each.getClientRects().length && !each.closest("defs, option"))
    .filter((each) => [...each.childNodes].some((node) => node.data?.trim()))
    .map((each) => {
        const { c, d } = each.getScreenCTM?.() ?? { c: 0, d: 1 };
        return parseFloat(getComputedStyle(each).fontSize) * Math.hypot(c, d);
    }))"""
SMALL_CONTROLS = """(root) => [...root.querySelectorAll("button, input, select, .inb-line")]
    .filter((each) => each.getClientRects().length)
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 40)
    .map((each) => each.outerHTML)"""
# A host that gives a view no more than a model with get, on, off and send.
BARE_PAGE = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width, initial-scale=1">
<body class="inb-whole-page"><script type="module">
const post = async (path, data) =>
  (await fetch(path, { method: "POST", body: JSON.stringify(data) })).json();
const [state, listeners] = [await post("changes", "all"), new EventTarget()];
let sending = Promise.resolve();
const model = {
  get: (name) => state[name],
  on: (name, listener) => listeners.addEventListener(name, listener),
  off: (name, listener) => listeners.removeEventListener(name, listener),
  send: (message) => void (sending = sending.then(() => post("send", message))),
};
document.head.append(Object.assign(document.createElement("style"), { textContent: state._css }));
const code = URL.createObjectURL(new Blob([state._esm], { type: "text/javascript" }));
(await import(code)).default.render({ model, el: document.body });
for (let changes; (changes = await post("changes", "new")); ) {
  Object.assign(state, changes);
  for (const name in changes) listeners.dispatchEvent(new Event(`change:${name}`));
}
</script>"""


def missing():
    """Why no browser can be driven here, or None if one can."""
    if not find_spec("playwright"):
        return "Playwright is not installed"
    return None if CHROMIUM else "Chromium is not on the PATH"


def expect(locator):
    """Playwright's own, imported late so that tests can be collected without it."""
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE * 1000 / 2)
    return expect(locator)


class Tab:
    """A browser tab. `problems` gathers console errors and requests that leave this machine."""

    def __init__(self, browser, width=1280, height=720, **options):
        self.page = browser.new_page(viewport={"width": width, "height": height}, **options)
        self.page.set_default_timeout(PATIENCE * 1000)
        self.problems = []
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", self._logged)
        self.page.on("request", self._requested)

    def _logged(self, message):
        if message.type == "error":
            self.problems.append(f"{message.text} {message.location['url']}")

    def _requested(self, request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname != "127.0.0.1":
            self.problems.append(f"outside request: {request.url}")


class Lab(Tab):
    def __init__(self, browser, url, folder):
        super().__init__(browser)
        self.browser = browser
        self.folder = folder  # the kernel's working directory
        self.received = []  # every message from the server, as bytes
        self.page.on("websocket", lambda ws: ws.on("framereceived", self._note))
        self.page.goto(url)
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
            " === 'idle'"
        )
        self.page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")
        self.output = self.page.locator(".jp-Notebook .jp-OutputArea").first

    def _note(self, frame):
        self.received.append(frame.encode() if isinstance(frame, str) else frame)

    def run(self, code, wait_for=".inb"):
        """Run code as the notebook's cell, and return the locator of its output."""
        traceback = self.page.evaluate(RUN_CELL, code)
        assert not traceback, "\n".join(traceback)
        if wait_for:
            self.output.locator(wait_for).first.wait_for()
        return self.output

    def value(self, expression="None", after=""):
        """The JSON value of an expression in the kernel, after running some code there."""
        wrapped = f"__import__('IPython').display.JSON([{expression}])"
        reply = self.page.evaluate(ASK_KERNEL, [after, wrapped])
        assert reply["status"] == "ok", "\n".join(reply["traceback"])
        return reply["data"]["application/json"][0]

    def theme(self, name):
        """Switch to "light" or "dark"."""
        theme = f"JupyterLab {name.title()}"
        self.page.evaluate(
            "theme => jupyterapp.commands.execute('apputils:change-theme', {theme})", theme
        )
        self.page.locator(f'body[data-jp-theme-name="{theme}"]').wait_for(state="attached")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser
        browser.close()


@contextmanager
def running(command, folder, ready):
    """Run a server with settings of its own, and yield the first true result of `ready(log)`."""
    private = ["JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    environment = os.environ | {name: str(folder / ".private" / name) for name in private}
    log = folder / ".server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=output, stderr=subprocess.STDOUT
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while not (found := ready(log.read_text())):
            assert server.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield found
    finally:
        server.terminate()
        server.wait(PATIENCE)


@contextmanager
def jupyterlab(browser, folder):
    folder = Path(folder)
    (folder / "test.ipynb").write_text(json.dumps(NOTEBOOK))
    for name, settings in SETTINGS.items():
        file = folder / ".settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(settings))
    token = secrets.token_hex(16)
    with socket.create_server(("127.0.0.1", 0)) as probe:  # given port 0, older servers report 0
        port = probe.getsockname()[1]
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
        *("--ip=127.0.0.1", f"--port={port}", f"--IdentityProvider.token={token}"),
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
        f"--LabApp.user_settings_dir={folder / '.settings'}",
        f"--LabApp.workspaces_dir={folder / '.workspaces'}",
    ]

    def address(log):
        files = list(folder.glob(".private/JUPYTER_RUNTIME_DIR/jpserver-*.json"))
        return "is running at" in log and json.loads(files[0].read_text())["url"]

    with running(command, folder, address) as url:
        lab = Lab(browser, f"{url}lab/tree/test.ipynb?token={token}", folder)
        yield lab
        lab.page.close()


@contextmanager
def bare_page(widget):
    """Serve a widget of this process to one page, and yield its address."""
    changed, news, closing = set(), threading.Event(), threading.Event()
    widget.observe(lambda change: (changed.add(change.name), news.set()))

    loads = []

    def changes(which):
        if which == "all":
            loads.append(which)
        load = len(loads)
        if which == "new":
            news.wait()
        with widget.lock:
            if closing.is_set() or load < len(loads):  # a page that was reloaded must take none
                return None
            state = widget.get_state(None if which == "all" else changed & set(widget.keys))
            changed.clear()
            news.clear()
            return state

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.answer(BARE_PAGE, "text/html")

        def do_POST(self):
            data = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            reply = changes(data) if self.path == "/changes" else widget.receive(data)
            self.answer(json.dumps(reply), "application/json")

        def answer(self, text, kind):
            with suppress(ConnectionError):
                self.send_response(200)
                self.send_header("Content-Type", kind)
                self.end_headers()
                self.wfile.write(text.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            with widget.lock:
                closing.set()
                news.set()
            server.shutdown()
            widget.close()
