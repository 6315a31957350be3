"""A long PDF is set in pieces. Here the pieces are tiny, so that a small force has several."""

import re

import pytest

from armies.engine.evaluate import evaluate
from armies.roster import pieces

from .forces import force, unit
from .pdfs import LINK, links_in, pdf_of, sheets

pytestmark = pytest.mark.slow


def test_the_pieces_read_as_one_pdf(rulebook, monkeypatch):
    monkeypatch.setattr("armies.roster.typeset.MAX_WHOLE", 0)
    monkeypatch.setattr(pieces, "MAX_PIECE", 3000)
    tanks = force(*(unit("bus", f"u{n}", name=f"Top{n}.", options={"lmg": 1}) for n in range(20)))
    whole = pdf_of(rulebook, tanks, "pick-list", "cards", "qr")
    printed = sheets(whole)
    text = " ".join(printed)

    assert re.findall(r"Top(\d+)\. Bus", text) == [str(n) for n in range(20)] * 2
    problems = evaluate(rulebook, tanks).problems
    assert len(problems) > 20
    assert all(f"{n}. {problem.message}" in text for n, problem in enumerate(problems, 1))
    assert [text.count(once) for once in ("at stake", "Pick list", "David Poulin")] == [1, 1, 1]
    for number, sheet in enumerate(printed, 1):
        assert re.findall(r"Sheet \d+ of \d+", sheet) == [f"Sheet {number} of {len(printed)}"]
    assert links_in(whole) == {LINK}
