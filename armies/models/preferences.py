"""A side's preferences are stored as the fixture has them, and read into the engine's value."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from armies.engine.preferences import Preferences

from ..common.fixtures.errors import CatalogueError, FixturePath

# It takes a slug's kind ("unit", "transport", "option" or "selector"), the slug and its place.
SlugFilter = Callable[[str, str, FixturePath], bool]

KEYS = [field.name for field in fields(Preferences)]
MAX_COUNT = 1_000


class PreferencesField(models.JSONField[dict[str, Any], dict[str, Any]]):
    """Its slugs are no references: what they name may be deleted, and is then passed over."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **{"default": dict, "blank": True, **kwargs})

    def validate(self, value: Any, model_instance: models.Model | None) -> None:
        try:
            read_preferences(value, FixturePath(self.name))
        except CatalogueError as error:
            raise ValidationError(list(error.faults)) from None


def read_preferences(
    data: object, place: FixturePath, keep: SlugFilter = lambda *_: True
) -> Preferences:
    """Without the slugs that `keep` refuses. Raises CatalogueError if the shape is wrong."""

    def slugs(kind: str, value: object, at: FixturePath) -> tuple[str, ...]:
        return tuple(s for s in at.expect(list, value) if keep(kind, at.expect(str, s), at))

    def by_slug(kind: str, key: str) -> list[tuple[str, object, FixturePath]]:
        entries = (at := place / key).mapping(given.get(key, {}))
        # PostgreSQL doesn't keep the order of keys, and a seed gives one force on any database.
        return [(slug, entries[slug], at / slug) for slug in sorted(slugs(kind, [*entries], at))]

    given = place.mapping(data)
    for key in given:
        if key not in KEYS:
            raise place.unknown_key(key, KEYS)
    first = (
        slugs("unit", entry if isinstance(entry, list) else [entry], place / "first")
        for entry in (place / "first").expect(list, given.get("first", []))
    )
    rides = {slug: slugs("transport", of, at) for slug, of, at in by_slug("selector", "rides")}
    men = given.get("squad_men")
    return Preferences(
        first=tuple(filter(None, first)),
        prefer=frozenset(slugs("unit", given.get("prefer", []), place / "prefer")),
        avoid=frozenset(slugs("unit", given.get("avoid", []), place / "avoid")),
        options={slug: _count(count, at, 0) for slug, count, at in by_slug("option", "options")},
        rides={slug: vehicles for slug, vehicles in rides.items() if vehicles},
        squad_men=None if men is None else _count(men, place / "squad_men", 1),
        dug_in=(place / "dug_in").expect(bool, given.get("dug_in", False)),
    )


def _count(value: object, place: FixturePath, least: int) -> int:
    count: int = place.expect(int, value)
    if not least <= count <= MAX_COUNT:
        raise place.error(f"Expected a number from {least} to {MAX_COUNT:,}, not {count}.")
    return count
