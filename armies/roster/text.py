"""The roster as plain text, for a forum or a chat."""

from ..engine.verdict import Verdict


def roster_text(verdict: Verdict) -> str:
    """Serve it as UTF-8."""
    return f"{verdict.muster.force.title}\n"
