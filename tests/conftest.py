"""Skips, and fixtures for the browser tests. One JupyterLab and one Chromium serve them all."""

import os
import signal

import pytest
from lab import chromium, jupyterlab, missing
from shared_files import ABSENT, SHARED


def pytest_configure(config):
    config.addinivalue_line("markers", "browser: drives Chromium")
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts without


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker("browser")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and not hasattr(report, "wasxfail"):
        _refuse_skip(report)
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    report = yield
    if report.skipped:
        _refuse_skip(report)
    return report


def _refuse_skip(report):
    """CI installs all that the tests need, so there only the shared recordings may be missing."""
    reason = report.longrepr[2]
    if os.environ.get("INNOVATION_NB_NO_SKIPS") and (SHARED.is_dir() or ABSENT not in reason):
        report.outcome, report.longrepr = "failed", f"No test may be skipped here. {reason}"


@pytest.fixture(scope="session")
def browser():
    if reason := missing():
        pytest.skip(reason)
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
