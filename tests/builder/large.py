"""A force of a given size."""

import json

from armies.engine.document import limits, read_stored_force, write_force
from tests.notation import sicherung


def compact(document):
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()


def of_size(size, letters="é"):
    """Filled with notes, to the byte. Its last unit has none."""
    document = write_force(read_stored_force(sicherung("220x heer-infantry-squad", notes="x")))
    notes = (letters * limits.NOTES)[: limits.NOTES]
    room, each = size - len(compact(document)), len(compact({"notes": notes})) - 1
    for unit in document["platoons"][0]["units"][: room // each]:
        unit["notes"] = notes
    rest = size - len(compact(document))
    document["notes"] = "x" + "é" * (rest // 2) + "x" * (rest % 2)
    assert len(compact(document)) == size
    return document
