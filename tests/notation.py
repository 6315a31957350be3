"""A short way to write force documents in tests.

A unit is its slug, then any of: a quality; `men=8`; `price=40`; an option, as `lmg` or `smg=2`;
`id=t`; `in=t` for its ride. `2x` before the slug repeats it.
"""

import re

from armies.engine.vocabulary import QUALITIES

KEYS = {"id": ("id", str), "in": ("rides_in", str), "men": ("men", int), "price": ("price", int)}

SICHERUNG = ["german-second-lieutenant", "2x heer-infantry-squad"]


def units(line):
    times, slug, rest = re.fullmatch(r"(?:(\d+)x )?(\S+)(.*)", line).groups()
    unit = {"unit": slug}
    for word in rest.split():
        name, _, value = word.partition("=")
        if name in QUALITIES:
            unit["quality"] = name
        elif name in KEYS:
            key, kind = KEYS[name]
            unit[key] = kind(value)
        else:
            unit.setdefault("options", {})[name] = int(value or 1)
    return [dict(unit) for _ in range(int(times or 1))]


def flatten(lines):
    return [lines] if isinstance(lines, str) else [line for x in lines for line in flatten(x)]


def platoon(selector, *lines):
    """Lines may be nested in lists, so that a case can add to a stock platoon."""
    return {"selector": selector, "units": [u for line in flatten(lines) for u in units(line)]}


def document(*platoons, side="german", points=2000, **keys):
    return {"side": side, "points": points, "platoons": list(platoons), **keys}


def sicherung(*lines, **keys):
    """The smallest legal Sicherung Zug in free play (150 points), with these units added."""
    return document(platoon("sicherung-zug", SICHERUNG, *lines), **keys)
