"""Lists as players bring them, each with its right result. All are made up, and by a model.

In `brought/`, NAME.expected.json is the result of the input called NAME. A YAML file holds typed
lists of one kind, each with its `text`. There a unit is one line, with its men left out if it has
the fewest: `2x heer-grenadier-squad regular 10 lmg panzerfaust=2`. `asked` is the side that the
player chose: an American list stands in for the Free French.
"""

import json
import re
from pathlib import Path

import pytest
import yaml

from armies.engine.document import DocumentError
from armies.engine.evaluate import evaluate

from .lists import imported

UNIT_LINE = re.compile(r"(?:(\d+)x )?(\S+) (\S+)(?: (\d+))?((?: \S+)*)")


def lists_in(folder):
    """By name, each list's bytes and its right result."""
    lists = {}
    for path in sorted(folder.glob("*.expected.json")):
        name = path.name.removesuffix(".expected.json")
        [source] = set(folder.glob(f"{name}.*")) - {path}
        lists[name] = source.read_bytes(), json.loads(path.read_bytes())
    for path in sorted(folder.glob("*.yaml")):
        for name, right in yaml.safe_load(path.read_bytes()).items():
            units = [unit for line in right["units"] for unit in units_of(line)]
            lists[f"{path.stem}/{name}"] = right.pop("text").encode(), {**right, "units": units}
    return lists


def units_of(line):
    copies, slug, quality, men, options = UNIT_LINE.fullmatch(line).groups()
    counts = {name: int(n or 1) for name, _, n in (each.partition("=") for each in options.split())}
    unit = {"unit": slug, "quality": quality, "men": men and int(men), "options": counts}
    return [unit] * int(copies or 1)


def right_result(rulebook, right):
    units = [
        {**unit, "men": unit.get("men") or rulebook.unit_types[unit["unit"]].min_men}
        for unit in right["units"]
    ]
    return {key: value for key, value in right.items() if key not in ("caveat", "asked")} | {
        "units": units
    }


def result_of(rulebook, force, keys):
    verdict = evaluate(rulebook, force)
    result = {
        "side": force.side,
        "units": [
            {"unit": u.unit.slug, "quality": u.quality, "men": u.men, "options": u.unit.options}
            for u in verdict.resolved.units.values()
        ],
        "total": verdict.points,
        "agreed_points": force.points,
        "selector": ", ".join(platoon.selector for platoon in force.platoons),
        "legal": verdict.legal,
        "army_rules": list(force.army_rules),
    }
    return {key: result[key] for key in keys}


LISTS = lists_in(Path(__file__).parent / "brought")


@pytest.mark.parametrize("name", LISTS)
def test_a_list_is_read_as_its_player_meant_it(rulebook, name):
    raw, right = LISTS[name]
    if right.get("refused"):
        with pytest.raises(DocumentError, match=re.escape(right["message_contains"])):
            imported(rulebook, raw)
    else:
        force, right = (
            imported(rulebook, raw, side=right.get("asked")).force,
            right_result(rulebook, right),
        )
        assert result_of(rulebook, force, right) == right
