"""What `makemessages` and a translator need of every sentence in the source."""

import ast
from pathlib import Path
from string import Formatter

import pytest

ROOT = Path(__file__).parents[1]
# A function, and where its texts stand among its arguments.
TEXTS = {"_": slice(1), "gettext": slice(1), "ngettext": slice(2), "pgettext": slice(1, 2)}


def faults_in(source):
    tree = ast.parse(source)
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    for call in calls:
        name = getattr(call.func, "id", "").removesuffix("_lazy")
        given = {keyword.arg for keyword in call.keywords}
        for text in call.args[TEXTS.get(name, slice(0))]:
            if not isinstance(text, ast.Constant):
                yield call.lineno, "not a literal"
                continue
            names = {part[1] for part in Formatter().parse(text.value)} - {None}
            if not all(name.isidentifier() for name in names):
                yield call.lineno, "a placeholder with no name"
            elif given and None not in given and names - given - {"count"}:
                yield call.lineno, "a placeholder with no value"


def test_every_message_is_a_literal_with_named_placeholders():
    paths = [
        path for app in ("armies", "config", "scenarios") for path in (ROOT / app).rglob("*.py")
    ]
    assert len(paths) > 100
    assert [(path, *fault) for path in paths for fault in faults_in(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('_(f"Added {unit}")', "not a literal"),
        ('ngettext("{} seat", "{count} seats", 2)', "a placeholder with no name"),
        ('gettext_lazy("Added {unit}", name=1)', "a placeholder with no value"),
    ],
)
def test_the_check_finds_each_kind_of_fault(source, fault):
    assert list(faults_in(source)) == [(1, fault)]
