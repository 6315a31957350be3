"""The units that an unknown name may have been meant for. Often there are none."""

from functools import lru_cache

from ..engine.catalogue import UnitType
from ..engine.rulebook import Rulebook
from ..engine.suggestions import related, similarity
from .names import FILLER, SIZES, names_in
from .spelling import vocabulary, words_of

# To share one of these is not to be alike.
COMMON = FILLER | SIZES | vocabulary("german french free war early late field paris first second")


def nearest(rulebook: Rulebook, name: str, side: str | None = None) -> list[UnitType]:
    """Those with a word like one of the name's, likeliest first."""
    said, spellings = words_of(name[:60]), _spellings(rulebook)
    known = {word for _, _, telling in spellings for word in telling}
    alike = {other for word in _telling(said) for other in known if related(word, other)}
    text, names = " ".join(word for word in said if word not in FILLER), names_in(rulebook)
    near = [
        (similarity(text, spelling), unit_type)
        for unit_type, spelling, telling in spellings
        if telling & alike and (side is None or side in names.sides(unit_type))
    ]
    near.sort(key=lambda pair: -pair[0])
    return list({unit_type.slug: unit_type for _, unit_type in near}.values())


@lru_cache(maxsize=2)
def _spellings(rulebook: Rulebook) -> list[tuple[UnitType, str, set[str]]]:
    return [
        (unit_type, " ".join(words), _telling(words))
        for unit_type in rulebook.unit_types.values()
        for words in map(words_of, (unit_type.name, *unit_type.aliases, unit_type.kind))
    ]


def _telling(words: tuple[str, ...]) -> set[str]:
    """A Panzer I is like any other Panzer, and an HMG like any other machine gun."""
    stems = ("panzer" if word.rstrip("0123456789") == "panzer" else word for word in words)
    return {"mmg" if w in ("lmg", "hmg", "smg") else w for w in stems if len(w) > 1} - COMMON
