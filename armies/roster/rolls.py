"""The three rolls that a roster's figures are for, cut down from the quick reference."""

from .lines import RollLine
from .quick_reference.sheet import Section


def roll_line(section: Section) -> RollLine:
    """Its last table has the modifiers."""
    table = section.tables[-1]
    modifiers = tuple((_unmarked(case), figure) for case, figure in table.rows)
    return RollLine(section.title, _unmarked(section.roll), tuple(table.headings), modifiers)


def _unmarked(words: str) -> str:
    """On a roster a dagger marks a price, and its caution covers all of these."""
    return words.removesuffix(" †")
