import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.chromium import LEAN, MISSING, QUIET, find_chromium
from tests.server import FIXED_SEEDS, running_server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    chromium = find_chromium()
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(MISSING)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET + LEAN)


@pytest.fixture(scope="session")
def server(new_data_dir):
    with running_server(new_data_dir(), FIXED_SEEDS) as server:
        yield server


@pytest.fixture
def console_errors():
    """A test that provokes an error takes it out of this list."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_device(browser, server, console_errors):
    """Opens a page in a browser with cookies of its own.

    It has no service worker unless asked, as `page.route` can't see what a worker fetches.
    """
    contexts = []
    (server.data_dir / "seeds").unlink(missing_ok=True)

    def log(message):
        if message.type == "error":
            console_errors.append(message.text)

    def open(width=1280, service_workers="block", **options):
        options |= {"viewport": {"width": width, "height": 800}, "service_workers": service_workers}
        contexts.append(browser.new_context(base_url=server.url, **options))
        contexts[-1].on("console", log)
        contexts[-1].on("weberror", lambda error: console_errors.append(str(error.error)))
        return contexts[-1].new_page()

    yield open
    for context in contexts:
        context.close()


@pytest.fixture(params=[360, pytest.param(1280, marks=pytest.mark.slow)], ids=["phone", "desk"])
def page(request, new_device):
    return new_device(request.param)


@pytest.fixture
def desk(new_device):
    return new_device()
