"""Reading names: as slugs, as keys to match by, and for what they say of a weapon."""

import re
from collections.abc import Container, Mapping
from itertools import count
from typing import Any

from ..engine.words import folded

MAX_NAME, MAX_SLUG, MAX_TEXT = 100, 70, 300
NUMBERS = {"two": 2, "twin": 2, "paired": 2, "dual": 2, "three": 3, "four": 4, "quad": 4}
# "4 Light autocannons", "Turret-mounted 4 HMG", "Turret-mounted paired HMG"
COUNT = re.compile(r"^([2-9])x? |mounted ([2-9]) |^([a-z]+)\b|\b(paired|twin)\b")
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


def one_line(text: str) -> str:
    """Any text of a catalogue, made short and printable."""
    line = " ".join(text[:MAX_TEXT].split())
    return line if line.isprintable() else "".join(filter(str.isprintable, line))


def slug_of(*names: str) -> str:
    words = re.findall(r"[a-z0-9]+", folded(" ".join(names)).replace("'", ""))
    return "-".join(words)[:MAX_SLUG].rstrip("-")


def key_of(name: str) -> str:
    """The same however the name is cased, spaced or accented."""
    return re.sub(r"[^a-z0-9]", "", folded(name))


def by_key(by_name: Mapping[str, Any]) -> dict[str, Any]:
    return {key_of(name): value for name, value in by_name.items()}


def tidy(name: str) -> str:
    """Without the price that some names repeat, and with even spacing."""
    name = re.sub(r"\(\s*[-+]?\d+ ?pts?\s*\)", "", one_line(name))
    name = " ".join(re.sub(r"(?<=\w\w)\((?=\w\w)", " (", name).split())
    return (name[:1].upper() + name[1:])[:MAX_NAME]


def lowered(name: str) -> str:
    """As it stands inside a phrase, unless it has other capitals: 'rifle', but 'LMG'."""
    return name.lower() if name[1:].islower() else name


def sentence(text: str) -> str:
    """A name that ends it may bring its own last mark."""
    return text if text.endswith(("!", "?", ".", "”")) else f"{text}."


def number_in(name: str) -> int:
    """How many weapons an entry stands for."""
    for found in COUNT.finditer(name.lower()):
        word = next(filter(None, found.groups()))
        if word.isdigit():
            return int(word)
        if word in NUMBERS:
            return NUMBERS[word]
    return 1


def mount_in(name: str) -> str:
    return next((mount for mount, sign in MOUNTS.items() if re.search(sign, name, re.I)), "")


def unused(slug: str, taken: Container[str]) -> str:
    """The slug, numbered if it is among those `taken`."""
    numbered = (f"{slug}-{number}" if number > 1 else slug for number in count(1))
    return next(each for each in numbered if each not in taken)
