"""Loads the whole catalogue: the armies' fixtures, and one file for each scenario."""

from collections.abc import Callable, Iterator
from pathlib import PurePosixPath

from django.conf import settings

from armies.catalogue import reading
from armies.catalogue.drafts import DraftRow, Part, add_parts, draft, mapping
from armies.catalogue.files import Fixture
from armies.catalogue.loading import load
from armies.engine.vocabulary import SIDES
from armies.models import Terms

from .models import Feature, Objective, Reminder, Scenario

add_parts(
    Scenario,
    objectives=Part(Objective, "scenario", key="slug"),
    reminders=Part(Reminder, "scenario", short="text"),
    map_features=Part(Feature, "scenario"),
)


def load_catalogue(force: bool = False) -> bool:
    """False if nothing has changed since the last load. Raises CatalogueError, changing nothing."""
    return load(settings.CATALOGUE_DIR, {**reading.READERS, "scenarios/*.yaml": _read}, force)


def _read(fixture: Fixture) -> Iterator[Callable[[], DraftRow]]:
    slug = PurePosixPath(fixture.name).stem
    data = mapping(fixture.parse(), fixture.place)
    own = {key: value for key, value in data.items() if key not in (reading.BOTH, *SIDES)}
    terms = {side: Terms.slug_for(slug, side) for side in SIDES}
    scenario = draft(Scenario, own, fixture.place, slug=slug, **terms)
    yield from reading.sides(data, fixture.place, slug, position=scenario.row.number)
    yield lambda: scenario
