"""A program written against release 1.0.0 keeps working. interface.json is what it could use."""

import json
import re
from pathlib import Path
from pkgutil import resolve_name

import pytest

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
