"""The roster as CSV, for a spreadsheet."""

from ..engine.verdict import Verdict


def roster_csv(verdict: Verdict) -> str:
    """Serve it as UTF-8, as it is: it has the byte-order mark and CRLF that Excel wants."""
    return f"\ufeff{verdict.points}\r\n"
