"""Reads tables.yaml. A key that no dataclass has is a TypeError."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from .tables import NO, YES, Aid, Choice, FollowUp, Outcome, Question


@cache
def all_aids() -> Mapping[str, Aid]:
    entries = yaml.safe_load(files(__package__).joinpath("tables.yaml").read_bytes())
    return {slug: _aid(slug, **entry) for slug, entry in entries.items()}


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
            entries = {NO: {"name": "No"}, YES: {"name": name, **effect}}
        case _:
            entries = {str(count): {"name": str(count)} for count in range(1, kind["most"] + 1)}
    choices = {key: Choice(key, **entry) for key, entry in entries.items()}
    return Question(slug, name, choices, default or next(iter(choices)), each)


def _outcome(slug: str, further: Mapping[str, FollowUp], **entry: Any) -> Outcome:
    entry["then"] = [further[key] for key in entry.get("then", ())]
    entry.setdefault("short", entry["name"])
    return Outcome(slug, **_frozen(entry))


def _frozen(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in entry.items()}
