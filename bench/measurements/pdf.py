"""The time to make the PDF of a 20-unit force."""

import statistics
import time
from collections.abc import Iterator
from dataclasses import replace

from armies.catalogue import current_rulebook
from armies.engine.document import decode_json, read_force
from armies.engine.evaluate import evaluate
from armies.engine.force import Force
from armies.roster.layout import Layout
from armies.roster.pdf import roster_pdf

from ..figures import Figure
from ..forces import TWENTY_UNITS

EVERY_PART = Layout(parts=("rules", "pick-list", "cards", "qr"), link=f"https://a.test/{'x' * 56}")
# Typst keeps what it has laid out for this many documents.
REMEMBERED = 10


def measure() -> Iterator[Figure]:
    force = read_force(current_rulebook(), decode_json(TWENTY_UNITS))
    yield Figure("PDF: the first in a process", _ms(force, Layout()))
    yield Figure("PDF: roster of 20 units", _unseen_ms(force, Layout()), at_most=150)
    yield Figure(
        "PDF: with rules, pick list, cards and QR", _unseen_ms(force, EVERY_PART), at_most=150
    )


def _unseen_ms(force: Force, layout: Layout, runs: int = 5, rounds: int = 8) -> float:
    """The median of the quietest round. Before each run, typst is made to forget the force."""

    def run() -> float:
        for _ in range(REMEMBERED + 1):
            _ms(replace(force, platoons=()), Layout())
        return _ms(force, layout)

    return min(statistics.median(run() for _ in range(runs)) for _ in range(rounds))


def _ms(force: Force, layout: Layout) -> float:
    rulebook = current_rulebook()
    start = time.perf_counter()
    roster_pdf(evaluate(rulebook, force), layout)
    return 1000 * (time.perf_counter() - start)
