"""Fixtures for the browser tests. One JupyterLab and one Chromium serve them all."""

import os

import pytest
from lab import chromium, jupyterlab, missing


def pytest_configure(config):
    config.addinivalue_line("markers", "browser: drives Chromium")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker("browser")


@pytest.fixture(scope="session")
def browser():
    if reason := missing():
        (pytest.fail if os.environ.get("INNOVATION_NB_REQUIRE_BROWSER") else pytest.skip)(reason)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def shared_lab(browser, tmp_path_factory):
    with jupyterlab(browser, tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def lab(shared_lab):
    """The notebook. A console error or an outside request fails the test."""
    shared_lab.problems.clear()
    shared_lab.received.clear()
    yield shared_lab
    assert shared_lab.problems == []
