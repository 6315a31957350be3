"""Divides a long PDF's data into pieces, because typst's memory grows with what it sets at once.

That takes about 500 bytes for each byte of JSON, so the length of the JSON is the measure.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

Json = dict[str, Any]
Row = TypeVar("Row")

MAX_WHOLE = 180_000
MAX_PIECE = 120_000
CARDS_ON_A_SHEET = 8
# Where a row has a platoon's place in the roster.
PROBLEMS = -1


def weight(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False, default=str))


def runs(rows: Sequence[Row], times: int = 1) -> list[list[Row]]:
    """In order, as many rows to each as fit a piece. Each row is laid out so many `times`."""
    found: list[list[Row]] = [[]]
    room = MAX_PIECE
    for row in rows:
        if (size := weight(row) * times) > room and found[-1]:
            found.append([])
            room = MAX_PIECE
        found[-1].append(row)
        room -= size
    return found


def roster_pieces(roster: Json, times: int = 1) -> Iterator[Json]:
    """Each is a roster with some of the problems and platoons, and says which `piece` it is.

    A platoon is divided only if it is longer than a piece.
    """
    rows: list[tuple[int, list[Json]]] = [(PROBLEMS, [it]) for it in roster["problems"]]
    for place, platoon in enumerate(roster["platoons"]):
        units = list(platoon["units"])
        fits = weight(units) * times <= MAX_PIECE
        rows += [(place, units)] if fits else [(place, [unit]) for unit in units]
    pieces, done = runs(rows, times), Counter[int]()
    for run in pieces:
        held: dict[int, list[Json]] = defaultdict(list)
        for place, items in run:
            held[place] += items
        piece = {
            "opens": run is pieces[0],
            "closes": run is pieces[-1],
            "problems": len(roster["problems"]),
            "problems-before": done[PROBLEMS],
        }
        platoons = [
            platoon | {"units": held[place], "notes": "" if done[place] else platoon["notes"]}
            for place, platoon in enumerate(roster["platoons"])
            if place in held
        ]
        yield roster | {"problems": held[PROBLEMS], "platoons": platoons, "piece": piece}
        done.update(place for place, _items in run)


def card_pieces(roster: Json) -> Iterator[Json]:
    """Rosters with enough units to fill their sheets. The given figures come last."""
    cards = [
        {"name": platoon["name"], "units": [unit]}
        for platoon in roster["platoons"]
        for unit in platoon["units"]
    ]
    step = CARDS_ON_A_SHEET
    pieces = runs([cards[start : start + step] for start in range(0, len(cards), step)])
    for sheets in pieces:
        given = [it for it in roster["given"] if it["profile"] and sheets is pieces[-1]]
        if sheets or given:
            yield roster | {"platoons": [card for each in sheets for card in each], "given": given}
