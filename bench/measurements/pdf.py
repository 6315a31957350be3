"""The time to make the PDF of a 20-unit force."""

from collections.abc import Iterator
from functools import partial

from armies.catalogue import current_rulebook
from armies.engine.document import decode_json, read_force
from armies.engine.evaluate import evaluate
from armies.roster.pdf import roster_pdf
from armies.roster.print_options import PARTS, PrintOptions

from ..figures import Figure, median_ms
from ..forces import TWENTY_UNITS

EVERY_PART = PrintOptions(parts=tuple(PARTS), link=f"https://a.test/{'x' * 56}")


def measure() -> Iterator[Figure]:
    rulebook = current_rulebook()
    verdict = evaluate(rulebook, read_force(rulebook, decode_json(TWENTY_UNITS)))
    for what, layout in (
        ("roster of 20 units", PrintOptions()),
        ("with the quick reference", PrintOptions(parts=("quick-reference",))),
        ("with every part", EVERY_PART),
    ):
        time = median_ms(partial(roster_pdf, verdict, layout), runs=5, rounds=8)
        yield Figure(f"PDF: {what}", time, at_most=150)
