"""Which file holds what, and how each is read into drafts."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from armies import models
from armies.common.fixtures.packs import CONVERTED, LAST_POSITION, TRANSLATIONS

from ..common.fixtures.errors import CatalogueError, FixturePath
from ..common.fixtures.files import Fixture
from .additions import with_additions
from .drafts import DraftRow, draft

# One call for each entry of a file, so that a fault in one doesn't hide those in the next.
Entries = Iterator[Callable[[], DraftRow]]
# It takes a file, and the slugs of all the catalogue's sides.
Reader = Callable[[Fixture, Sequence[str]], Entries]

BOTH = "both"
SIDES_FILE = "sides.yaml"


def read(
    packs: Sequence[Fixture], found: Mapping[str, Sequence[Fixture]], readers: Mapping[str, Reader]
) -> list[DraftRow]:
    """`found` and `readers` are both by pattern."""
    sides = list(dict.fromkeys(slug for fixture in found[SIDES_FILE] for slug in fixture.parse()))
    files: list[tuple[Fixture, Reader]] = [(fixture, _pack) for fixture in packs]
    files += [(fixture, readers[pattern]) for pattern in found for fixture in found[pattern]]
    drafts: list[DraftRow] = []
    faults: list[str] = []
    for fixture, reader in files:
        with _collecting(faults):
            for entry in reader(fixture, sides):
                with _collecting(faults):
                    drafts.append(entry())
                    drafts[-1].row.pack = fixture.pack
    if faults:
        raise CatalogueError(*faults)
    _number(drafts)
    return drafts


@contextmanager
def _collecting(faults: list[str]) -> Iterator[None]:
    try:
        yield
    except CatalogueError as error:
        faults += error.faults


def _number(drafts: list[DraftRow]) -> None:
    """Rows keep the order of the fixtures, unless their reader gave them a position."""
    seen: Counter[type] = Counter()
    for row in (made.row for made in drafts):
        seen[type(row)] += 1
        if row.position == LAST_POSITION:
            row.position = seen[type(row)]


def _pack(fixture: Fixture, _sides: Sequence[str]) -> Entries:
    data = {"name": fixture.pack, **fixture.parse()}
    # These have already been used to choose the packs, and to put them in order.
    data = {key: value for key, value in data.items() if key not in ("position", CONVERTED)}
    yield partial(draft, models.Pack, data, fixture.place, slug=fixture.pack)


def _by_slug(model: type[models.Listing], fixture: Fixture, _sides: Sequence[str]) -> Entries:
    for slug, entry in with_additions(model, fixture).items():
        yield partial(draft, model, entry, fixture.place / slug, slug=slug)


def _free_play(fixture: Fixture, sides: Sequence[str]) -> Entries:
    data = fixture.parse()
    for key in data:
        if key not in (BOTH, *sides):
            raise fixture.place.unknown_key(key, (BOTH, *sides))
    own = [side for side in sides if side in data]
    yield from terms_of(own, data, fixture.place, scenario="", position=0)


def _translations(fixture: Fixture, _sides: Sequence[str]) -> Entries:
    """The file is named for its language."""
    language = PurePosixPath(fixture.name).stem
    for number, entry in enumerate(fixture.parse_list(), 1):
        yield partial(_translation, language, entry, fixture.place / number)


def _translation(language: str, entry: Any, place: FixturePath) -> DraftRow:
    slug = models.Translation.slug_for(language, str(place.mapping(entry).get("english")))
    return draft(models.Translation, entry, place, slug=slug, language=language)


def terms_of(
    sides: Sequence[str], data: Mapping[str, Any], place: FixturePath, scenario: str, position: int
) -> Entries:
    """Each side's terms: those under `both`, then its own. Lists join; other values override."""
    both = (place / BOTH).mapping(data.get(BOTH, {}))
    for side in sides:
        terms = {**both, **(place / side).mapping(data[side])}
        for key, shared in both.items():
            if isinstance(shared, list) and isinstance(data[side].get(key), list):
                terms[key] = shared + terms[key]
        slug = models.Terms.slug_for(scenario, side)
        fixed = {"slug": slug, "scenario": scenario, "side": side, "position": position}
        yield partial(draft, models.Terms, terms, place / side, None, **fixed)


READERS: Mapping[str, Reader] = {
    "armies.yaml": partial(_by_slug, models.Army),
    SIDES_FILE: partial(_by_slug, models.Side),
    "settings.yaml": partial(_by_slug, models.Setting),
    "rulings.yaml": partial(_by_slug, models.Ruling),
    "special-rules.yaml": partial(_by_slug, models.SpecialRule),
    "weapons.yaml": partial(_by_slug, models.Weapon),
    "units/*.yaml": partial(_by_slug, models.Unit),
    "granted-options.yaml": partial(_by_slug, models.GrantedOption),
    "attrition.yaml": partial(_by_slug, models.AttritionRule),
    "emplacements.yaml": partial(_by_slug, models.Emplacement),
    "general-rules.yaml": partial(_by_slug, models.GeneralRule),
    "selectors/*.yaml": partial(_by_slug, models.Selector),
    "free-play.yaml": _free_play,
    TRANSLATIONS: _translations,
}
