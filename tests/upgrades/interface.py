"""What a program may use: Python names, routes, flags and environment variables."""

import argparse
import inspect
import re
from dataclasses import fields, is_dataclass
from pathlib import Path
from pkgutil import resolve_name

from django.contrib.admindocs.views import simplify_regex
from django.db.models import Model
from django.urls import get_resolver

from config import cli

OURS = ("armies", "config", "scenarios")


def arguments_of(thing):
    is_ours = getattr(thing, "__module__", "").startswith(OURS)
    if not (callable(thing) and is_ours) or (inspect.isclass(thing) and issubclass(thing, Model)):
        return {}
    try:
        return inspect.signature(thing).parameters
    except ValueError:
        return {}


def attributes_of(thing):
    if not inspect.isclass(thing):
        return []
    names = {name for cls in thing.__mro__ if cls.__module__.startswith(OURS) for name in vars(cls)}
    names |= {field.name for field in fields(thing)} if is_dataclass(thing) else set()
    return sorted(name for name in names if not name.startswith("_"))


def routes(resolver=None, prefix="/"):
    for pattern in (resolver or get_resolver()).url_patterns:
        part = re.sub(r"<\w+:", "<", simplify_regex(str(pattern.pattern))).removeprefix("/")
        if hasattr(pattern, "url_patterns"):
            yield from routes(pattern, prefix + part)
        else:
            yield prefix + part


def flags():
    [commands] = [a for a in cli.parser()._actions if isinstance(a, argparse._SubParsersAction)]
    return [
        f"{name} {flag}"
        for name, parser in commands.choices.items()
        for flag in parser._option_string_actions
    ]


def variables():
    source = " ".join(path.read_text() for path in Path(cli.__file__).parent.rglob("*.py"))
    return sorted(set(re.findall(r'"(RIVOLI_\w+|DATABASE_URL)"', source)))


def describe(names):
    things = {name: resolve_name(name) for name in names}
    return {
        "names": {
            name: {"arguments": [*arguments_of(thing)], "attributes": attributes_of(thing)}
            for name, thing in things.items()
        },
        "routes": sorted({route for route in routes() if not route.startswith("/admin/")}),
        "flags": flags(),
        "variables": variables(),
    }
