"""The three rolls that a roster's figures are for, cut down from the quick reference."""

from .lines import RollLine
from .quick_reference.sheet import Section


def roll_line(section: Section) -> RollLine:
    """Its last table has the modifiers."""
    table = section.tables[-1]
    modifiers = tuple((case, figure) for case, figure in table.rows)
    return RollLine(section.title, section.roll, tuple(table.headings), modifiers)
