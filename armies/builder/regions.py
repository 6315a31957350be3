"""The page as a tree of regions. A click is answered with only those that it changed."""

from collections.abc import Iterable, Iterator
from typing import Any


class Region:
    """An element of the page, and `parts` inside it that can be replaced on their own.

    Its template sees only `context`, so an equal context means equal HTML. The sentences there
    are Messages, which are put into words only if the region is sent.
    """

    def __init__(
        self, template: str, id: str = "", parts: Iterable["Region"] = (), /, **context: Any
    ) -> None:
        self.id, self.template, self.context = id or template, f"builder/{template}.html", context
        self.parts = {part.id: part for part in parts}

    def changed_since(self, old: "Region") -> Iterator["Region"]:
        same_shape = self.template == old.template and list(self.parts) == list(old.parts)
        if not same_shape or self.context != old.context:
            yield self
            return
        for id, part in self.parts.items():
            yield from part.changed_since(old.parts[id])
