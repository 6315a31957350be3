"""Which file holds what, and how each is read into drafts."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from armies import models
from armies.engine.vocabulary import SIDES

from .drafts import DraftRow, draft, mapping
from .errors import FixturePath, did_you_mean
from .files import Fixture

# One call for each entry of a file, so that a fault in one doesn't hide those in the next.
Reader = Callable[[Fixture], Iterator[Callable[[], DraftRow]]]

BOTH = "both"


def by_slug(model: type[models.Listing], fixture: Fixture) -> Iterator[Callable[[], DraftRow]]:
    for slug, entry in mapping(fixture.parse(), fixture.place).items():
        yield partial(draft, model, entry, fixture.place / slug, slug=slug)


def free_play(fixture: Fixture) -> Iterator[Callable[[], DraftRow]]:
    data = mapping(fixture.parse(), fixture.place)
    for key in data.keys() - {BOTH, *SIDES}:
        raise fixture.place.error(f"The key “{key}” is unknown.{did_you_mean(key, SIDES)}")
    yield from sides(data, fixture.place, scenario="", position=0)


def sides(
    data: Mapping[str, Any], place: FixturePath, scenario: str, position: int
) -> Iterator[Callable[[], DraftRow]]:
    """Each side's terms: those under `both`, then its own. Lists join; other values override."""
    both = mapping(data.get(BOTH, {}), place / BOTH)
    for side in SIDES:
        if side not in data:
            raise place.error(f"The key “{side}” is missing.")
        terms = {**both, **mapping(data[side], place / side)}
        for key, shared in both.items():
            if isinstance(shared, list) and isinstance(data[side].get(key), list):
                terms[key] = shared + terms[key]
        slug = models.Terms.slug_for(scenario, side)
        fixed = {"slug": slug, "scenario": scenario, "side": side, "position": position}
        yield partial(draft, models.Terms, terms, place / side, **fixed)


READERS: Mapping[str, Reader] = {
    "rulings.yaml": partial(by_slug, models.Ruling),
    "special-rules.yaml": partial(by_slug, models.SpecialRule),
    "weapons.yaml": partial(by_slug, models.Weapon),
    "units/*.yaml": partial(by_slug, models.Unit),
    "granted-options.yaml": partial(by_slug, models.GrantedOption),
    "attrition.yaml": partial(by_slug, models.AttritionRule),
    "emplacements.yaml": partial(by_slug, models.Emplacement),
    "general-rules.yaml": partial(by_slug, models.GeneralRule),
    "selectors/*.yaml": partial(by_slug, models.Selector),
    "free-play.yaml": free_play,
}
