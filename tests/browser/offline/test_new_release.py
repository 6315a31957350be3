"""What becomes of the copies when the server is upgraded."""

import pytest
from playwright.sync_api import expect

from ..steps import press
from .steps import COPIES, keep_roster, wait_for_copies, wait_until

pytestmark = pytest.mark.slow


@pytest.fixture
def new_release(server, phone, tmp_path):
    """Restarts the server with one script changed, until its next restart."""
    (tmp_path / "static/js").mkdir(parents=True)
    (tmp_path / "static/js/print.js").write_text("document.title = 'New release';")
    (tmp_path / "new_release.py").write_text(
        "from config.settings import *\n"
        f"STATICFILES_DIRS = [{str(tmp_path / 'static')!r}, *STATICFILES_DIRS]\n"
    )

    def release():
        usual = server.env
        server.env = usual | {"PYTHONPATH": str(tmp_path), "DJANGO_SETTINGS_MODULE": "new_release"}
        server.restart()
        server.env = usual
        # A browser looks for a new worker by itself, but when it chooses.
        phone.evaluate("navigator.serviceWorker.ready.then((worker) => void worker.update())")

    return release


def wait_for_caches_to_go(page, names):
    """Reads only the names, as opening a deleted cache would create it again."""
    wait_until(page, "caches.keys()", set(names).isdisjoint)


def open_a_quiet_page(page):
    """A late request restarts the old worker, and under Playwright the new one then never runs."""
    page.goto("/forces/", wait_until="networkidle")


def test_a_new_release_fetches_every_copy_anew(phone, new_release, no_signal):
    builder = keep_roster(phone)
    earlier = phone.evaluate("caches.keys()")
    open_a_quiet_page(phone)
    new_release()
    wait_for_caches_to_go(phone, earlier)
    with no_signal():
        phone.goto(f"{builder}roster/")
        expect(phone).to_have_title("New release")


def test_what_changes_while_a_new_release_waits_is_not_undone(phone, new_release, no_signal):
    deleted = f"{keep_roster(phone)}roster/"
    earlier = phone.evaluate("caches.keys()")
    first_copy = phone.evaluate(COPIES)[deleted]
    # A worker hands over only when it has nothing left to do.
    [worker] = phone.context.service_workers
    worker.evaluate("() => { tasks.wait = () => new Promise((done) => (self.finish = done)); }")
    phone.evaluate("navigator.serviceWorker.controller.postMessage({ task: 'wait' })")
    new_release()
    wait_until(phone, "navigator.serviceWorker.ready.then(({ waiting }) => Boolean(waiting))")
    assert phone.evaluate(COPIES)[deleted] != first_copy

    phone.goto("/forces/")
    with phone.expect_navigation():
        press(phone, "Delete")
    opened = f"{keep_roster(phone)}roster/"
    open_a_quiet_page(phone)
    worker.evaluate("() => void setTimeout(finish, 100)")
    wait_for_caches_to_go(phone, earlier)

    wait_for_copies(phone, lambda copies: opened in copies and deleted not in copies)
    with no_signal():
        phone.goto(opened)
        expect(phone).to_have_title("New release")
