"""Nothing that a player types vanishes from the report."""

import re

from hypothesis import example, given, reject, settings, strategies as st

from armies.engine.document import DocumentError

from .lists import imported, remarks

PHRASES = [
    *("2nd Lt", "Heer squad", "Chaplain", "222", "88", "251/1", "LMG", "veteran", "8 men", "each"),
    *("2 trenches", '12" wire', "HQ", "Sicherung Zug", "2nd platoon", "Platoon", "Kampfgruppe"),
    *("German", "Grand Palais", "Side: German", "Name: Weber", "Total: 100", "Verdict: LEGAL"),
    *("1000pts", "987/1000", "Note: late", "> late", "[list]", "9 dice", "Thoughts?", "0x Medic"),
]
words = st.one_of(
    st.sampled_from(PHRASES),
    st.integers(0, 1200).map(str),
    st.text("abx12/.-+:() é", min_size=1, max_size=6),
)
lines = st.builds(
    lambda start, parts: start + " ".join(parts),
    st.sampled_from(["", "", "", "  ", "- ", "1. ", "== "]),
    st.lists(words, min_size=1, max_size=2),
)


def accounts_for(report, number, line):
    return (
        number in [each.line for each in (*report.lines, *report.skipped)]
        or f"Line {number} " in remarks(report)
        or any(
            f" / {' '.join(line.split())}" in each.source
            for each in (*report.lines, *report.skipped)
        )
    )


@settings(max_examples=60, deadline=None, derandomize=True)
@given(above=st.lists(lines, max_size=3), below=st.lists(lines, max_size=8))
@example(above=["2nd Lt", "Heer squad"], below=["222", "88", "251/1", "640", "650", "222.", "1)"])
def test_every_line_with_a_letter_or_a_digit_is_in_the_report(rulebook, above, below):
    typed = [*above, "- Milice squad, 5 men", *below]
    try:
        report = imported(rulebook, "\n".join(typed), side="german").report
    except DocumentError:
        # A refusal is not silent: 'x 900' passes the limit, and 'x 0' leaves no unit.
        reject()
    assert [
        line
        for number, line in enumerate(typed, 1)
        if re.search(r"[^\W_]", line) and not accounts_for(report, number, line)
    ] == []
