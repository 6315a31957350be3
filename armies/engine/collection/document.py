"""A collection's JSON: its one declaration, and how it is read and written."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from ..catalogue import UnitType
from ..document import limits
from ..document.errors import quoted
from ..document.fields import Path
from ..document.shapes import Counts, Integer, Object, Reader, Refer, Schema, Shape, Slug
from ..rulebook import Rulebook
from ..translation import gettext_lazy as _
from .items import MOTORCYCLE, OTHER, Collection
from .needs import is_model

NOT_A_MODEL = _("{unit} is not one model. Count its men as figures, by army and weapon.")


def read_collection(
    rulebook: Rulebook, data: Any, keeping: Collection | None = None, path: Path = ""
) -> Collection:
    """Raises DocumentError with every fault found. `path` is where it stands in a request.

    A new version of the collection `keeping` may keep its slugs, even those that have since gone.
    """
    return _read(data, path, Reader(collection_tables(rulebook, keeping)))


def read_stored_collection(data: Any) -> Collection:
    """Takes any slug: a saved collection must open even when the catalogue has moved on."""
    # PostgreSQL doesn't keep the order of keys, so they are sorted again.
    return Collection(**write_collection(_read(data, "", Reader({}))))


def write_collection(collection: Collection) -> dict[str, Any]:
    """All three keys, each in the order of its slugs, and nothing of which there are none."""
    figures = {army: _owned(weapons) for army, weapons in sorted(collection.figures.items())}
    return {
        "figures": {army: weapons for army, weapons in figures.items() if weapons},
        "models": _owned(collection.models),
        "counts_as": dict(sorted(collection.counts_as.items())),
    }


def collection_tables(rulebook: Rulebook, keeping: Collection | None = None) -> dict[str, Any]:
    """What a `Reader` needs to check COLLECTION's slugs."""
    kept = keeping or Collection()
    models = {slug: each for slug, each in rulebook.unit_types.items() if is_model(each)}
    kept_weapons = [weapon for weapons in kept.figures.values() for weapon in weapons]
    kept_models = [*kept.models, *kept.counts_as, *kept.counts_as.values()]
    return {
        "armies": dict.fromkeys([*rulebook.armies, *kept.figures]),
        "weapons": dict.fromkeys([*rulebook.weapons, OTHER, *kept_weapons]),
        "models": dict.fromkeys([MOTORCYCLE, *kept_models]) | models,
        "unit_types": rulebook.unit_types,
    }


class _Model(Slug):
    def read(self, value: Any, path: Path, reader: Reader) -> str | None:
        slug = value.strip().lower() if isinstance(value, str) else None
        tables = reader.tables
        if slug in tables.get("unit_types", ()) and slug not in tables.get("models", (slug,)):
            reader.fault(path, NOT_A_MODEL.format(unit=quoted(value)))
            return slug
        read = super().read(value, path, reader)
        # A free gun is another name for the one that is paid for.
        known = cast(Mapping[str, UnitType], tables.get("unit_types", {})).get(read or "")
        return known.model if known and known.model else read


@dataclass
class _BySlug(Shape):
    """An object whose keys are slugs. A null value is the same as an absent key."""

    key: Slug
    value: Shape

    def read(self, value: Any, path: Path, reader: Reader) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key, given in reader.object(value, path, keys=value).items():
            where = (path, key)
            slug = self.key.read(key, where, reader) or ""
            if slug in values:
                twice = _("The {noun} {word} is given twice.")
                reader.fault(where, twice.format(noun=self.key.noun, word=quoted(slug)))
            values[slug] = self.value.read(given, where, reader)
        return {slug: each for slug, each in values.items() if each}

    def schema(self, refer: Refer) -> Schema:
        return {"type": "object", "additionalProperties": self.value.schema(refer)}


def _collection(values: dict[str, Any], path: Path, reader: Reader) -> Collection:
    for unit, model in values.get("counts_as", {}).items():
        if unit == model:
            message = _("{unit} can't count as itself.", unit=quoted(unit))
            reader.fault(((path, "counts_as"), unit), message)
    return Collection(**values)


MODEL = _Model(_("model"), "models")
COLLECTION = Object(
    "Collection",
    {
        "figures": _BySlug(
            Slug(_("army"), "armies"),
            Counts(_("weapon"), "weapons"),
            about="By army, then by the weapon in the figure's hands. Only an officer, a medic, "
            "an observer or one of their men can use a figure whose weapon is `other`.",
        ),
        "models": _BySlug(
            MODEL,
            Integer(limits.COUNT),
            about="Teams, guns and vehicles by unit slug, crews included, and `motorcycle`.",
        ),
        "counts_as": _BySlug(
            MODEL, MODEL, about="The unit on the left may be fielded with the model on the right."
        ),
    },
    _collection,
)


def _read(data: Any, path: Path, reader: Reader) -> Collection:
    collection: Collection = COLLECTION.read(data, path, reader)
    reader.finish()
    return collection


def _owned(counts: Mapping[str, int]) -> dict[str, int]:
    return {slug: count for slug, count in sorted(counts.items()) if count}
