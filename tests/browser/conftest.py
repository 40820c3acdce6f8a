import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.server import Server
from tests.browser.table import PATIENCE_MS, TablePage

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("games")) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=os.environ.get("HIGHORBIT_BROWSER") or shutil.which("chromium")
        )
        yield chromium
        chromium.close()


@pytest.fixture
def open_table(browser, server):
    """Opens windows, by default 1366×768 without animation. Any error in a console fails the test."""
    tables = []

    def open_window(url=server.url, **options):
        defaults = {"viewport": {"width": 1366, "height": 768}, "reduced_motion": "reduce"}
        tables.append(TablePage(browser.new_context(base_url=url, **defaults | options).new_page()))
        return tables[-1]

    yield open_window
    errors = [error for table in tables for error in table.errors]
    for table in tables:
        table.page.context.close()
    assert errors == []


@pytest.fixture
def table(open_table):
    return open_table()
