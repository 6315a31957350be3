import re

from django.conf import settings

from .lists import imported, text_of


def examples():
    page = (settings.SHIPPED_DIR / "docs/importing.md").read_text(encoding="utf-8")
    return re.findall(r"```text\n(.*?)```", page, re.DOTALL)


def test_the_typed_example_is_understood_in_full(rulebook):
    result = imported(rulebook, examples()[0])
    assert [len(platoon.units) for platoon in result.force.platoons] == [6, 3]
    assert result.report.skipped == ()
    assert {(line.match, line.file_points) for line in result.report.lines} == {("exact", None)}


def test_the_exported_example_is_what_rivoli_writes(rulebook):
    assert text_of(rulebook, imported(rulebook, examples()[1]).force).startswith(examples()[1])
