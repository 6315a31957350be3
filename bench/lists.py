"""The lists that cost most to import, of those within the limits in docs/importing.md."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice
from random import Random
from string import ascii_lowercase

from openpyxl import Workbook

from armies.engine.document import limits

ORDINARY = b"""Kampfgruppe Weber - 1000pts
2nd Lt +1 man - 60pts
2x Heer squad (reg), 10 men, LMG, NCO SMG - 246pts
Milice, 8 men, in a truck
MG42 team
81mm mortar with spotter - 60pts
Panzerschreck - 80pts
PaK 40 - 110pts
Panhard - 115pts
Pz 35R - 115pts
"""
# Each name fits several units, and each price none of them.
AMBIGUOUS = (
    "Rifle squad ({men}), NCO + 2 men with SMGs, LMG, 2 fausts - {price}pts",
    "{price} Lieutenant, veteran, + 1 man, SMG",
    "Infantry squad, {men} men, NCO SMG (3), LMG (20) {price}",
    "Mortar team, spotter, regular - {price}",
    "Marder, inexperienced, MMG ({price} pts)",
)
HEADER = ("Unit", "Name", "Quality", "Men", "Options", "Points")


def mistyped(name: str, random: Random) -> str:
    """With a slip in every long word."""

    def slipped(word: str) -> str:
        at = random.randrange(len(word))
        is_long = len(word) > 3 and word.isalpha()
        return word[:at] + random.choice("kqxz") + word[at + 1 :] if is_long else word

    return " ".join(map(slipped, name.split()))


def typed_lists(names: Sequence[str]) -> dict[str, bytes]:
    """`names` are those of the catalogue's units."""
    random, squad = Random(0), "Heer Grenadier Squad"
    details = ("NCO with SMG", "9 men", "LMG", "2x Panzerfaust")
    more = ("regular", "1 SMG", "2 assault rifles", "rifles", "143pts")
    platoon = ("Second Lieutenant", squad, "Panzer IV", squad, "Panhard 178", "Truck")
    zug = ("Sicherung Zug", "Leutnant", *["Heer squad, 8 men"] * 4, "MMG team", *["Truck"] * 4)
    wordy = ", ".join([squad, *details])
    lists: dict[str, Iterable[str]] = {
        "499 near-miss names": ["Milice", *islice(_near_misses(names, random), 499)],
        "500 mistyped names": _mistyped_names(names, random),
        "500 ambiguous, priced lines": [*_ambiguous(), "Total: 49,999 pts"],
        "500 units and no platoon named": islice(cycle(platoon), limits.UNITS),
        "50 platoons": zug * limits.PLATOONS,
        "250 units, each in a truck": [f"{squad}, {5 + n % 6} men, in a truck" for n in range(250)],
        "2,500 lines": [squad, *(f"- {detail}" for detail in details)] * limits.UNITS,
        "150,000 characters": [
            f"{wordy}, {' '.join(random_words(random, 30))}"[:299] for _ in range(limits.UNITS)
        ],
        "5,000 details": [", ".join([squad, *details, *more])] * limits.UNITS,
    }
    return {what: "\n".join(lines).encode() for what, lines in lists.items()}


def sheet(names: Sequence[str]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(_rows(names))
    return text.getvalue().encode()


def workbook(names: Sequence[str]) -> bytes:
    book, file = Workbook(write_only=True), io.BytesIO()
    page = book.create_sheet()
    for row in _rows(names):
        page.append(row)
    book.save(file)
    return file.getvalue()


def easy_army() -> bytes:
    kit = {"NCO with Submachine gun": 1, "Infantry with Light Machine gun": 1}
    units = [
        {
            "SectionName": "Infantry",
            "UnitName": "Heer Grenadier Squad",
            "Source": "Armies of Germany",
            "UnitPoints": str(43 + 10 * rifles),
            "UnitSkill": "Regular",
            "UnitItems": [
                {"IsVehicle": "false", "ItemQuantity": count, "ItemName": name}
                for name, count in {**kit, "Infantry with Rifle": rifles}.items()
            ],
        }
        for rifles in (4, 5, 6, 7, 8) * 2
    ]
    platoons = [
        {"Platoon": f"Platoon #{number + 1}", "PlatoonName": "1944 - Normandy", "Units": units}
        for number in range(limits.PLATOONS)
    ]
    force = {"OrderDice": 500, "TotalPoints": 51_500, "Platoons": platoons, "PickList": []}
    return json.dumps(force).encode()


def gibberish() -> bytes:
    random = Random(0)
    lines = (" ".join(random_words(random, 10)) for _ in range(20_000))
    return "\n".join(lines).encode()[: limits.BYTES]


def random_words(random: Random, count: int) -> list[str]:
    return ["".join(random.choices(ascii_lowercase, k=random.randint(4, 9))) for _ in range(count)]


def _near_misses(names: Sequence[str], random: Random) -> Iterator[str]:
    """Too far from any name to be taken for it, so that each needs suggestions."""
    for name in cycle(names):
        yield f"{mistyped(name, random)} {random_words(random, 1)[0]} - 50pts"


def _mistyped_names(names: Sequence[str], random: Random) -> list[str]:
    distinct: set[str] = set()
    while len(distinct) < limits.UNITS:
        distinct.add(mistyped(random.choice(names), random))
    return sorted(distinct)


def _ambiguous() -> Iterator[str]:
    for number, line in zip(range(limits.UNITS), cycle(AMBIGUOUS)):
        yield line.format(men=6 + number % 7, price=301 + number)


def _rows(names: Sequence[str]) -> Iterator[Sequence[str | int]]:
    yield HEADER
    for number, name in enumerate(_mistyped_names(names, Random(0))):
        yield name, f"Gruppe {number}", "Regular", 5 + number % 6, "LMG, NCO SMG", 50 + number
