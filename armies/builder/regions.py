"""The parts of the page that a click can replace one by one."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Region:
    """The template sees only this context, so equal regions have equal HTML.

    Sentences in it are Messages, which are put into words only if the region is sent.
    """

    id: str
    template: str
    context: dict[str, Any]


def panel(name: str, **context: Any) -> Region:
    return Region("panel", f"builder/panels/{name}.html", context)
