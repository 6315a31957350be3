"""The dice tables' own text is data, so the pseudo-locale tests accent it as they do the rows."""

from dataclasses import fields, is_dataclass, replace

from scenarios.aids import all_aids
from tests.pseudo_locale import ACCENTED

PROSE = {"name", "summary", "source", "term", "each", "faces", "short", "text", "oddities"}


def accented_aids():
    return _accented(dict(all_aids()))


def _accented(value, key=""):
    if is_dataclass(value):
        changes = {f.name: _accented(getattr(value, f.name), f.name) for f in fields(value)}
        return replace(value, **changes)
    if isinstance(value, dict):
        return {slug: _accented(inner) for slug, inner in value.items()}
    if isinstance(value, tuple):
        return tuple(_accented(inner, key) for inner in value)
    return value.translate(ACCENTED) if key in PROSE else value
