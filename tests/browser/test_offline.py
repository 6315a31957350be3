"""With a service worker. The server is really stopped, as a worker may ignore `set_offline`."""

import os
import re
import signal
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.chromium import LEAN, QUIET, find_chromium
from tests.server import running_server

from .steps import assert_usable, expect_points, press, remove_the_truck, start, wait_for_answers

pytestmark = pytest.mark.slow

COPIES = """async () => {
    const copies = {};
    for (const name of (await caches.keys()).filter((name) => name.startsWith("pages-"))) {
        const cache = await caches.open(name);
        for (const key of await cache.keys())
            copies[key.url.slice(origin.length)] = await (await cache.match(key))?.text() ?? "";
    }
    return copies;
}"""
NO_SIGNAL = re.compile("ERR_CONNECTION|ERR_FAILED|ERR_EMPTY|htmx:")


@pytest.fixture(scope="module")
def server(new_data_dir):
    with running_server(new_data_dir()) as server:
        yield server


@pytest.fixture
def phone(new_device):
    return new_device(390, service_workers="allow")


@pytest.fixture
def reopened(browser, server, tmp_path):
    """Starts a browser on the profile that the last one left."""
    return lambda: browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=find_chromium(), args=QUIET + LEAN, base_url=server.url
    )


@pytest.fixture
def no_signal(server, console_errors):
    @contextmanager
    def stopped():
        server.kill()
        try:
            yield
        finally:
            server.start()
            console_errors[:] = [error for error in console_errors if not NO_SIGNAL.search(error)]

    return stopped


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


def wait_until(page, script, is_right=bool):
    """Gives the script's result. `wait_for_function` would run an async script only once."""
    deadline = time.monotonic() + 30
    while not is_right(result := page.evaluate(script)):
        assert time.monotonic() < deadline, list(result) if result else script
        page.wait_for_timeout(50)
    return result


def wait_for_copies(page, are_right):
    """Gives each copy's HTML by its address."""
    return wait_until(page, COPIES, are_right)


def wait_for_caches_to_go(page, names):
    """Reads only the names, as opening a deleted cache would create it again."""
    wait_until(page, "caches.keys()", set(names).isdisjoint)


def open_a_quiet_page(page):
    """A late request restarts the old worker, and under Playwright the new one then never runs."""
    page.goto("/forces/", wait_until="networkidle")


def path_of(page):
    return page.evaluate("location.pathname + location.search")


def keep(page, address):
    page.goto(address)
    address = path_of(page)
    return wait_for_copies(page, lambda copies: address in copies)[address]


def keep_roster(page):
    """Gives the builder's address."""
    start(page)
    builder = path_of(page)
    keep(page, f"{builder}roster/")
    return builder


def share(page, builder):
    page.goto(f"{builder}share/")
    press(page, "Make a link")
    return page.get_by_role("link", name="See what they see").get_attribute("href")


def start_game(page):
    """Gives the host's address and the German side's, once all that the game links to is kept."""
    page.goto("/games/?scenario=police-prefecture")
    press(page, "Ready to play")
    link = page.get_by_role("link", name="Open as the German side")
    expect(link).to_be_visible()
    host = path_of(page)
    link.click()
    press(page, "Start the game")
    expect(page.locator("#total-german")).to_be_visible()
    game = path_of(page)
    wanted = {
        f"{game}roster/german/",
        f"{game}roster/french/",
        "/aids/circus-animals/",
        "/reference/quick/?scenario=police-prefecture",
    }
    wait_for_copies(page, lambda copies: wanted <= copies.keys() and "total-german" in copies[game])
    return host, game


def take_a_building(page):
    page.locator("#objective-buildings").get_by_role("button", name="One more").click()
    wait_for_answers(page)
    expect(page.locator("#total-german")).to_have_text("5")


def assert_styled(page):
    expect(page.locator(".masthead")).to_have_css("background-color", "rgb(35, 33, 28)")
    assert page.evaluate("document.fonts.load('500 1em Oswald').then((fonts) => fonts.length)")
    page.wait_for_function(
        "() => [...document.querySelectorAll('use')]"
        ".every((use) => !use.parentNode.checkVisibility() || use.getBBox().width)"
    )


def clear_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_it_installs_and_its_first_page_opens_once_reopened(reopened, new_device, no_signal):
    owner = new_device()
    start(owner)
    shared = share(owner, path_of(owner))

    with reopened() as context:
        page = context.new_page()
        keep(page, shared)
        errors = context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert errors == {"installabilityErrors": []}
        expect(page.locator(".copy-note")).to_have_count(0)
        clear_http_cache(page)

    with no_signal(), reopened() as context:
        page = context.new_page()
        page.goto("/")
        page.get_by_role("link", name="Police Prefecture, German side").click()
        expect(page.locator("#roster-total")).to_be_visible()
        expect(page.locator(".copy-note")).to_contain_text(re.compile(r"a copy from \d"))
        assert_styled(page)
        assert "default-src 'self'" in page.reload().headers["content-security-policy"]


def test_a_game_opens_as_it_was_left_with_all_that_it_links_to(phone, no_signal):
    host, game = start_game(phone)
    take_a_building(phone)
    phone.goto("/offline/")
    clear_http_cache(phone)
    with no_signal():
        phone.goto(game)
        expect(phone.locator("#total-german")).to_have_text("5")
        expect(phone.locator(".copy-note")).to_be_visible()
        for address in (f"{game}roster/french/", "/reference/quick/?scenario=police-prefecture"):
            phone.goto(address)
            expect(phone.locator("#unreachable")).to_have_count(0)
            assert_styled(phone)

        phone.goto("/aids/rubble/?tank=heavy&solid=yes&dice=6,5")
        assert_styled(phone)
        expect(phone.get_by_label("Solid ground")).to_be_checked()
        phone.locator("#face-3").click()
        phone.reload()
        expect(phone.locator("#result h2")).to_have_text('Slides · Back · 3"')
        phone.goto("/aids/rubble/?tank=paper&dice=6")
        expect(phone.get_by_label("Light or medium")).to_be_checked()
        expect(phone.locator("#result")).to_be_empty()

        phone.goto(host)
        expect(phone.locator("#unreachable")).to_be_visible()
        assert_usable(phone)
        phone.get_by_role("link", name="You are the German side").click()
    expect(phone.locator(".copy-note")).to_have_count(0)


def test_marks_made_on_a_copy_outlast_a_closed_browser_and_land_once(reopened, no_signal):
    with reopened() as context:
        _, game = start_game(page := context.new_page())
    with no_signal():
        for waiting in ("1 mark waiting", "2 marks waiting"):
            with reopened() as context:
                page = context.new_page()
                page.goto(game)
                page.locator("#objective-buildings").get_by_role("button", name="One more").click()
                expect(page.locator("#marks-waiting")).to_contain_text(waiting)
    with reopened() as context:
        page = context.new_page()
        page.goto(game)
        expect(page.locator("#total-german")).to_have_text("10")
        expect(page.locator("#marks-waiting")).to_be_hidden()


def test_opening_a_game_again_fetches_nothing_more(phone, server):
    _, game = start_game(phone)
    logged = len(server.log)
    phone.reload()
    take_a_building(phone)
    # The worker fetches in turn, so it has done with the game once it has these.
    phone.goto("/reference/")
    wait_for_copies(phone, lambda copies: "/reference/quick/" in copies)
    fetched = re.findall(r"GET (/(?:aids|play)/\S*(?<!poll/)) ", server.log[logged:])
    assert fetched == ["/play/[secret]/"]
    assert game in phone.evaluate(COPIES)


def test_the_aids_lead_back_to_the_very_address_with_no_signal(phone, no_signal):
    _, game = start_game(phone)
    back = phone.get_by_role("link", name="Back to the game")
    keep(phone, "/aids/")
    expect(back).to_be_hidden()
    phone.goto(game)
    phone.locator(".counter > a").first.click()
    left = phone.url
    phone.locator("a[data-leads-back][href='/aids/']:visible").first.click()
    expect(back).to_be_visible()
    with no_signal():
        phone.get_by_role("link", name="Getting through wire").click()
        press(phone, "Roll", exact=True)
        phone.reload()
        phone.get_by_text("Read the whole rule").scroll_into_view_if_needed()
        expect(back).to_be_in_viewport(ratio=1)
        assert_usable(phone)
        back.click()
        expect(phone).to_have_url(left)
        expect(phone.locator("#card")).to_be_visible()
        phone.go_back()
        expect(back).to_be_visible()
    assert not [a for a, html in phone.evaluate(COPIES).items() if game in html and game not in a]

    phone.goto("/forces/")
    phone.goto("/aids/")
    expect(back).to_be_hidden()


def test_a_tap_passes_the_worker_by(phone):
    start_game(phone)
    take_a_building(phone)
    routes = phone.evaluate(
        "performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('/tap/'))"
        ".map((request) => request.workerMatchedSourceType)"
    )
    assert set(routes) == {"network"}


def test_a_signal_that_hangs_gives_the_copy(phone, server):
    builder = keep_roster(phone)
    os.killpg(server.process.pid, signal.SIGSTOP)
    try:
        phone.goto(f"{builder}roster/")
        expect(phone.locator(".copy-note")).to_be_visible()
        phone.goto("/")
        expect(phone.locator("#unreachable")).to_be_visible()
    finally:
        os.killpg(server.process.pid, signal.SIGCONT)


def test_a_rosters_copy_follows_the_builder_and_goes_with_the_force(phone):
    builder = keep_roster(phone)
    roster = f"{builder}roster/"
    phone.goto(builder)
    remove_the_truck(phone)
    expect_points(phone, 150)
    phone.goto("/forces/")
    wait_for_copies(phone, lambda copies: 'id="roster-total">150<' in copies[roster])

    with phone.expect_navigation():
        press(phone, "Delete")
    wait_for_copies(phone, lambda copies: not copies)


def test_a_link_that_its_owner_stops_leaves_at_once(phone):
    builder = keep_roster(phone)
    keep(phone, share(phone, builder))
    phone.goto(f"{builder}share/")
    phone.get_by_text("Stop sharing").click()
    with phone.expect_navigation():
        press(phone, "Revoke the link")
    wait_for_copies(phone, lambda copies: list(copies) == [f"{builder}roster/"])


def test_a_message_is_not_in_the_copy(phone):
    builder = keep_roster(phone)
    phone.goto(f"{builder}download/pdf/?parts=qr")
    message = phone.locator("[data-message]").inner_text()
    assert message not in keep(phone, "/aids/") + phone.evaluate(COPIES)[f"{builder}roster/"]


@pytest.mark.parametrize("seen_by", ["its poll", "a roster"])
def test_a_replaced_links_pages_leave(phone, new_device, console_errors, seen_by):
    host, game = start_game(phone)
    if seen_by == "a roster":
        phone.goto("/aids/")
    elsewhere = new_device()
    elsewhere.context.add_cookies(phone.context.cookies())
    elsewhere.goto(host)
    elsewhere.get_by_text("Replace a link").click()
    with elsewhere.expect_navigation():
        press(elsewhere, "New german link")
    if seen_by == "a roster":
        phone.goto(f"{game}roster/french/")
    wait_for_copies(phone, lambda copies: not any(game in address for address in copies))
    phone.goto("/scenarios/grand-palais/")
    copies = wait_for_copies(phone, lambda copies: "/scenarios/grand-palais/" in copies)
    assert "/aids/" in copies
    assert game not in copies
    console_errors[:] = [error for error in console_errors if "404" not in error]


def test_the_oldest_copies_make_room_but_only_among_their_kind(phone):
    builder = keep_roster(phone)
    html = keep(phone, "/reference/quick/?page=first")
    phone.evaluate(
        """(html) => {
            for (let n = 0; n < 100; n++) navigator.serviceWorker.controller.postMessage(
                { task: "save", address: `/${n}`, html: html.replace("page=first", `page=${n}`) });
        }""",
        html,
    )
    wait_for_copies(phone, lambda copies: "/reference/quick/?page=99" in copies)
    copies = wait_for_copies(phone, lambda copies: len(copies) == 101)
    assert f"{builder}roster/" in copies
    assert "/reference/quick/?page=first" not in copies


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


def test_on_plain_http_an_open_aid_rolls_on_and_nothing_is_logged(browser, new_data_dir):
    """A browser trusts localhost as it does HTTPS, so the server goes by another name here."""
    flags = [*QUIET, *LEAN, "--no-proxy-server", "--host-resolver-rules=MAP club.test 127.0.0.1"]
    with (
        running_server(new_data_dir(), {"RIVOLI_ALLOWED_HOSTS": "club.test"}) as server,
        browser.browser_type.launch(executable_path=find_chromium(), args=flags) as phone,
    ):
        page, said = phone.new_page(base_url=f"http://club.test:{server.port}"), []
        page.on("console", lambda message: said.append(message.text))
        page.on("pageerror", lambda error: said.append(str(error)))
        page.goto("/offline/")
        expect(page.get_by_text("can’t keep pages from this address")).to_be_visible()
        page.goto("/aids/circus-animals/", wait_until="networkidle")
        server.kill()
        press(page, "Roll", exact=True)
        expect(page.locator(".throws li")).to_have_count(6)
        assert_styled(page)
        assert said == []
