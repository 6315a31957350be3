"""No Safari runs here, so the source is held against MDN's record of what 15.0 has."""

import subprocess
from pathlib import Path

import pytest

CHECKER = Path(__file__).parent / "safari"
ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(
    not (CHECKER / "node_modules").exists(), reason="Run `make test-clients`, with npm on PATH."
)


def too_new(*files):
    command = ["node", CHECKER / "check.js", *files]
    return subprocess.check_output(command, text=True).splitlines()


def test_nothing_newer_than_safari_15_is_used_without_a_fallback():
    patterns = ("static/css/*.css", "static/js/*.js", "templates/**/*.html")
    files = [file for pattern in patterns for file in ROOT.glob(pattern)]
    assert {file.suffix for file in files} == {".css", ".js", ".html"}
    assert too_new(*files) == []


SAMPLES = {
    ".js": {
        "box.checkVisibility();": ".checkVisibility",
        "form?.requestSubmit();": ".requestSubmit",
        "box.inert = true;": ".inert",
        "list.at(-1);": ".at",
        "Object.hasOwn(a, 'b');": ".hasOwn",
        "crypto.randomUUID();": ".randomUUID",
        "AbortSignal.timeout(5);": ".timeout",
        "structuredClone(a);": "structuredClone",
        "const { submitter } = event;": ".submitter",
        "new FormData(form, button);": "FormData's second argument",
        "/(?<=a)b/.test(c);": "lookbehind",
        "box.closest('form:has(b)');": ":has",
        "box.addEventListener('scrollend', f);": "the event scrollend",
        "box.hidePopover?.();": None,
        "box.dataset.inert = box.replaceChildren();": None,
        "box.inert = true; // Safari 15 has the cover instead.": None,
    },
    ".css": {
        "a:has(b) { color: red; }": ":has",
        "a:hover, a:focus-visible { color: red; }": ":focus-visible in a list",
        "a:focus-visible { color: red; }": None,
        "a { height: 9dvh; }": "dvh",
        "a { color: color-mix(in srgb, red, blue); }": "color-mix()",
        "a { text-wrap: balance; }": "text-wrap",
        "a { overflow: clip; }": "overflow: clip",
        "a { content: 'x' / ''; }": "content's alt text",
        "a { content: '/'; }": None,
        "a { & b { color: red; } }": "nesting",
        "@media (width < 9rem) { a { color: red; } }": "a range in @media",
        "@layer a;": "@layer",
        "a { height: 9vh; height: calc(9dvh - var(--b)); }": "dvh",
        "a { height: 9vh; height: 9dvh; }": None,
        "@supports selector(:has(b)) { a:has(b) { color: red; } }": None,
    },
    ".html": {
        "<dialog open>": "<dialog>",
        '<p {% if a > b %}popover{% endif %} id="a">': "[popover]",
        '<p title="popover">': None,
    },
}


@pytest.mark.parametrize(("suffix", "samples"), SAMPLES.items(), ids=SAMPLES)
def test_the_check_tells_what_is_too_new(tmp_path, suffix, samples):
    files = {tmp_path / f"{number}{suffix}": source for number, source in enumerate(samples)}
    for file, source in files.items():
        file.write_text(source)
    expected = [f"{file}:1: {samples[source]}" for file, source in files.items() if samples[source]]
    assert too_new(*files) == expected
