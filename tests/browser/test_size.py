from playwright.sync_api import expect

from armies.engine.document import limits
from tests.builder.large import compact, of_size

from .steps import add_latency, open_unit, press

LONG = 60_000


def test_a_name_that_would_pass_the_limit_is_refused_and_stays_typed(desk, console_errors):
    desk.goto("/import/")
    file = {"name": "big.json", "mimeType": "text/plain", "buffer": compact(of_size(limits.BYTES))}
    desk.get_by_label("Upload a file").set_input_files(file)
    press(desk, "Preview")
    press(desk, "Save")
    desk.wait_for_url("**/forces/*/", timeout=LONG)
    add_latency(desk)
    open_unit(desk, "Second Lieutenant")
    name = desk.locator("#panel input[name=name]")
    name.fill("Weber")
    name.blur()
    expect(desk.get_by_text("larger than the limit of 1 MB").first).to_be_visible(timeout=LONG)
    expect(name).to_have_value("Weber")
    assert "422" in console_errors.pop()
