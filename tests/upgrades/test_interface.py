"""A program written against release 1.0.0 keeps working. interface.json is what it could use."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from armies.engine.document import read_force
from armies.engine.evaluate import evaluate
from armies.engine.rulebook import Rulebook
from tests.notation import sicherung

from . import interface

RELEASED = json.loads(Path(__file__).with_name("interface.json").read_bytes())


@pytest.mark.parametrize("name", RELEASED["names"])
def test_a_released_name_keeps_its_arguments_and_attributes(name):
    thing, released = resolve_name(name), RELEASED["names"][name]
    arguments, count = interface.arguments_of(thing), len(released["arguments"])
    assert [*arguments][:count] == released["arguments"]
    added = [*arguments.values()][count:]
    assert [a.name for a in added if a.default is a.empty and a.kind != a.VAR_KEYWORD] == []
    assert set(released["attributes"]) - set(interface.attributes_of(thing)) == set()


@pytest.mark.parametrize("kind", ["routes", "flags", "variables"])
def test_every_released_route_flag_and_variable_is_still_there(kind):
    def unnamed(texts):
        return {re.sub(r"<\w+>", "<>", text) for text in texts}

    assert unnamed(RELEASED[kind]) - unnamed(getattr(interface, kind)()) == set()


def test_a_rulebook_made_with_the_released_arguments_still_judges_a_force(rulebook):
    arguments = RELEASED["names"]["armies.engine.rulebook:Rulebook"]["arguments"]
    made = Rulebook(**{name: getattr(rulebook, name) for name in arguments})
    force = read_force(made, sicherung("panther", setting="outskirts"))
    assert evaluate(made, force).as_json() == evaluate(rulebook, force).as_json()
    assert made.title_of(force) == force.title == "German force"


def test_what_a_verdict_leads_to_keeps_its_names_and_types(rulebook):
    verdict = evaluate(rulebook, read_force(rulebook, sicherung()))
    unit = next(iter(verdict.muster.units.values()))
    assert unit.entry is unit.offer.entry is rulebook.entries[unit.unit.slug]
    assert unit.offer.slot.counted(1) == "1 lieutenant"
    assert json.dumps(rulebook.selectors["normandy-1944"].noun) == '"1944 Normandy platoon"'


def test_what_needed_no_settings_still_needs_none():
    program = "import armies.importers, armies.roster, scenarios.aids as a; print(*a.all_aids())"
    env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    done = subprocess.run([sys.executable, "-c", program], env=env, capture_output=True, text=True)
    assert "tank-trap" in done.stdout, done.stderr
