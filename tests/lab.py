"""Real JupyterLab in the system's Chromium, with one notebook whose one cell the tests rewrite."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "chrome"])), None)
PATIENCE = 60  # seconds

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

    def __init__(self, browser):
        self.page = browser.new_page(viewport={"width": 1280, "height": 720})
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
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
        *("--ip=127.0.0.1", "--port=0", f"--IdentityProvider.token={token}"),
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
