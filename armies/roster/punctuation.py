"""The signs that a roster's page and its PDF put round words and between figures."""

from ..engine.translation import active_grammar, gettext_lazy as _

NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"
LABEL = _("{name}:")


def thousands_gap() -> str:
    """Totals go without a comma, but keep the space of a language that has one."""
    sign = active_grammar().thousands
    return sign if sign.isspace() else ""


def total(points: int) -> str:
    return f"{points:,}".replace(",", thousands_gap())
