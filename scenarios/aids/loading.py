"""Reads each pack's dice tables. They have no rows, so an admin can't change them."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings

from armies.common.fixtures.files import Fixture
from armies.common.fixtures.packs import CatalogueFolder
from armies.common.shipped import SHIPPED_DIR
from armies.engine.translation import gettext_lazy

from .tables import NO, YES, Aid, AidChoice, FollowUp, Outcome, Question

DICE_TABLES_FILE = "dice-tables.yaml"


def all_aids() -> Mapping[str, Aid]:
    """It works without Django's settings too, on the shipped packs."""
    return _aids_in(settings.CATALOGUE_DIR if settings.configured else SHIPPED_DIR / "fixtures")


@cache
def _aids_in(root: Path) -> Mapping[str, Aid]:
    fixtures = CatalogueFolder(root).find(DICE_TABLES_FILE)
    return {aid.slug: aid for fixture in fixtures for aid in read_aids(fixture)}


def read_aids(fixture: Fixture) -> list[Aid]:
    aids = []
    for slug, entry in fixture.parse().items():
        try:
            aids.append(_aid(slug, **entry))
        except (TypeError, KeyError, AttributeError, StopIteration) as error:
            message = f"A key is missing, unknown or of the wrong kind ({error})."
            raise (fixture.place / slug).error(message) from None
    return aids


def _aid(slug: str, questions: Any, outcomes: Any, follow_ups: Any = None, **rest: Any) -> Aid:
    further = {k: FollowUp(k, v["name"], tuple(v["faces"])) for k, v in (follow_ups or {}).items()}
    return Aid(
        slug,
        questions={key: _question(key, **entry) for key, entry in questions.items()},
        outcomes={key: _outcome(key, further, **entry) for key, entry in outcomes.items()},
        **_frozen(rest),
    )


def _question(slug: str, name: str, default: str = "", each: str = "", **kind: Any) -> Question:
    match kind:
        case {"choices": listed}:
            entries = listed
        case {"tick": effect}:
            entries = {NO: {"name": gettext_lazy("No")}, YES: {"name": name, **effect}}
        case _:
            entries = {str(count): {"name": str(count)} for count in range(1, kind["most"] + 1)}
    choices = {key: AidChoice(key, **entry) for key, entry in entries.items()}
    return Question(slug, name, choices, default or next(iter(choices)), each)


def _outcome(slug: str, further: Mapping[str, FollowUp], **entry: Any) -> Outcome:
    entry["then"] = [further[key] for key in entry.get("then", ())]
    entry.setdefault("short", entry["name"])
    return Outcome(slug, **_frozen(entry))


def _frozen(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in entry.items()}
