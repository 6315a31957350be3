"""Reading names: as slugs, as keys to match by, and for what they say of a weapon."""

import re
from collections.abc import Container

from ..engine.words import folded

MAX_NAME, MAX_SLUG = 100, 70
NUMBERS = {"two": 2, "twin": 2, "dual": 2, "three": 3, "four": 4, "quad": 4}
MOUNTS = {
    "co-axial": r"co-?ax",
    "pintle": r"pintle",
    "turret": r"turret",
    "rear": r"rear",
    "hull": r"hull",
    "casemate": r"casem",
    "platform": r"platform",
    "front": r"forward|front",
}


def slug_of(*names: str) -> str:
    words = re.findall(r"[a-z0-9]+", folded(" ".join(names)).replace("'", ""))
    return "-".join(words)[:MAX_SLUG].rstrip("-")


def key_of(name: str) -> str:
    """The same however the name is cased, spaced or accented."""
    return re.sub(r"[^a-z0-9]", "", folded(name))


def tidy(name: str) -> str:
    """Without the price that some names repeat, and with even spacing."""
    name = re.sub(r"\(\s*[-+]?\d+ ?pts?\s*\)", "", name)
    name = " ".join(re.sub(r"(?<=\w\w)\((?=\w\w)", " (", name).split())
    return (name[:1].upper() + name[1:])[:MAX_NAME]


def number_in(name: str) -> int:
    """How many weapons an entry stands for, as in '4 Light autocannons'."""
    first = re.match(r"([2-9])x? |([a-z]+)\b", name.lower())
    return (int(first[1]) if first[1] else NUMBERS.get(first[2], 1)) if first else 1


def mount_in(name: str) -> str:
    return next((mount for mount, sign in MOUNTS.items() if re.search(sign, name, re.I)), "")


def unused(slug: str, taken: Container[str]) -> str:
    """The slug, numbered if it is among those `taken`."""
    numbered = (f"{slug}-{number}" if number > 1 else slug for number in range(1, 10_000))
    return next(each for each in numbered if each not in taken)
