"""Short ways to import a list in a test."""

from armies.engine.evaluate import evaluate
from armies.importers import import_force
from armies.roster.spreadsheet import roster_csv
from armies.roster.text import roster_text


def imported(rulebook, text, **asked):
    return import_force(rulebook, text.encode() if isinstance(text, str) else text, **asked)


def slugs(force):
    return [[unit.slug for unit in platoon.units] for platoon in force.platoons]


def remarks(part):
    """The remarks of a report, a line or a platoon."""
    return " ".join(part.remarks)


def text_of(rulebook, force):
    return roster_text(evaluate(rulebook, force))


def csv_of(rulebook, force):
    return roster_csv(evaluate(rulebook, force))
