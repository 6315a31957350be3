"""The YAML files in this folder."""

from functools import cache
from pathlib import Path
from typing import Any

from ..common.fixtures.files import Fixture


@cache
def table(name: str) -> dict[str, Any]:
    return Fixture(name, Path(__file__).with_name(name).read_bytes(), "").parse()


def respelt(name: str) -> str:
    for wrong, right in table("corrections.yaml")["spelling"].items():
        name = name.replace(wrong, right)
    return name


def book_name(name: str) -> str:
    return str(table("corrections.yaml")["books"].get(name, name))
