"""A request for a force, as the API and the command line take it."""

import secrets
from dataclasses import dataclass, replace
from typing import Any

from ..collection import Collection
from ..collection.document import COLLECTION, collection_tables
from ..document import DocumentError, Fault, limits, read_force
from ..document.reading import FORCE, SELECTOR, TOO_MANY_PLATOONS
from ..document.shapes import Array, Integer, Object, Raw, Reader, Slug
from ..force import Force
from ..rulebook import Rulebook
from ..translation import gettext_lazy as _
from .complete import Completed, complete
from .weights import STYLES

# These have their meaning in a document, and override those of the force to complete.
TERMS = ("scenario", "side", "points", "attacker", "setting")
DEFAULT_STYLE = "balanced"
# The largest whole number that every reader of JSON keeps exact.
MAX_SEED = 2**53 - 1
REQUEST = Object(
    "Order",
    {
        **{
            key: Raw(FORCE.keys[key], about="As in a force, and in place of `force`'s.")
            for key in TERMS
        },
        "seed": Integer(MAX_SEED, about="The same seed gives the same force."),
        "style": Slug(_("style"), tuple(STYLES), about=f"`{DEFAULT_STYLE}` if absent."),
        "selectors": Array(
            SELECTOR, limits.PLATOONS, about="The platoons to field: a selector's slug for each."
        ),
        "force": Raw(FORCE, about="A force to complete. Without one, give `side` and `points`."),
        "collection": replace(
            COLLECTION, about="The miniatures to keep to. `{}` is a collection with nothing in it."
        ),
        "exclude": Array(Slug(_("unit"), "unit_types"), about="Units never to propose."),
    },
)


@dataclass(frozen=True, slots=True)
class Order:
    """What the generator is asked for."""

    force: Force
    seed: int
    style: str
    selectors: tuple[str, ...]
    collection: Collection | None = None
    exclude: tuple[str, ...] = ()


def read_order(rulebook: Rulebook, data: Any) -> Order:
    """Raises DocumentError with every fault found. An order without a seed is given one."""
    reader = Reader({"selectors": rulebook.selectors, **collection_tables(rulebook)})
    for key in ("selectors", "exclude"):
        if isinstance(data, dict) and isinstance(slugs := data.get(key), list):
            if key == "selectors" and len(slugs) > limits.PLATOONS:
                reader.fault(key, TOO_MANY_PLATOONS)
                slugs = []
            data = data | {key: ["" if slug is None else slug for slug in slugs]}
    values = REQUEST.read(data, "", reader)
    if not isinstance(data, dict):
        reader.finish()
    try:
        force = _force(rulebook, values)
    except DocumentError as error:
        raise DocumentError(*reader.faults, *error.faults) from None
    reader.finish()
    return Order(
        force,
        values.get("seed", secrets.randbits(31)),
        values.get("style", DEFAULT_STYLE),
        values.get("selectors", ()),
        values.get("collection"),
        values.get("exclude", ()),
    )


def complete_order(rulebook: Rulebook, order: Order) -> Completed:
    return complete(
        rulebook,
        order.force,
        order.seed,
        order.style,
        order.selectors,
        order.collection,
        order.exclude,
    )


def _force(rulebook: Rulebook, order: dict[str, Any]) -> Force:
    terms = {key: order[key] for key in TERMS if order.get(key) is not None}
    if (document := order.get("force")) is None:
        return read_force(rulebook, {**terms, "platoons": []})
    try:
        return read_force(rulebook, document | terms if isinstance(document, dict) else document)
    except DocumentError as error:
        faults = [
            fault
            if fault.path in terms
            else Fault(f"force.{fault.path}".rstrip("."), fault.message)
            for fault in error.faults
        ]
        raise DocumentError(*faults) from None
