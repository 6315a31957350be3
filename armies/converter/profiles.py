"""A vehicle's profile, which BSData gives in words."""

import re
from typing import Any

from ..engine.labels import GUN_CLASS_NAMES

SOFT_SKIN = 6
MOVEMENTS = {"half-track": "half", "tracked": "track", "wheeled": "whe", "foot": "infantry"}
ROLES = {
    "at": r"\bat.?gun|anti-tank gun",
    "aa": r"aa gun|anti-aircraft gun",
    "howitzer": "howitzer",
}
TOWED = re.compile(rf"(.*?)({'|'.join(ROLES.values())}|gun)s?")


def vehicle_figures(profile: dict[str, str]) -> dict[str, Any]:
    """As a fixture has them. What can't be read is left out."""
    kind = profile.get("Type", "").lower()
    seats = re.match(r"(?:transport )?\(?(\d{1,3})", profile.get("Transport", ""), re.I)
    figures = {
        "damage": _damage(profile.get("Damage Value", "")),
        "movement": next((slug for slug, word in MOVEMENTS.items() if word in kind), ""),
        "seats": int(seats[1]) if seats else 0,
        "tows": towed_classes(profile.get("Tow", "")),
    }
    return {key: value for key, value in figures.items() if value}


def towed_classes(text: str) -> list[str]:
    """'Light or medium AT gun, any howitzer'. A gun with no size has that of the one before."""
    found, sizes = set(), list[str]()
    for before, gun in TOWED.findall(text.lower()):
        sizes = re.findall(r"any|light|medium|super.heavy|heavy", before) or sizes
        roles = [role for role, words in ROLES.items() if re.search(words, gun)] or ["at", "aa"]
        for slug in GUN_CLASS_NAMES:
            size, role = slug.rsplit("-", 1)
            if role in roles and ("any" in sizes or size in (s.replace(" ", "-") for s in sizes)):
                found.add(slug)
    return [slug for slug in GUN_CLASS_NAMES if slug in found]


def _damage(text: str) -> int:
    values = re.findall(r"\d+", text)
    if len(values) == 1:
        return int(values[0])
    return SOFT_SKIN if not values and "soft" in text.lower() else 0
