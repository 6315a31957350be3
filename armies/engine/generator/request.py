"""A request for a force, as the API and the command line take it."""

import secrets
from dataclasses import dataclass
from typing import Any

from ..document import DocumentError, Fault, limits, read_force
from ..document.fields import Fields
from ..force import Force
from ..rulebook import Rulebook
from .weights import STYLES

# These have their meaning in a document, and override those of the force to complete.
TERMS = ("scenario", "side", "points", "attacker", "setting")
KEYS = (*TERMS, "seed", "style", "selectors", "force")
# The largest whole number that every reader of JSON keeps exact.
MOST_SEED = 2**53 - 1


@dataclass(frozen=True, slots=True)
class Order:
    force: Force
    seed: int
    style: str
    selectors: tuple[str, ...]


def read_order(rulebook: Rulebook, data: Any) -> Order:
    """Raises DocumentError with every fault found. An order without a seed is given one."""
    read = Fields()
    order = read.object(data, "", KEYS)
    if not isinstance(data, dict):
        read.finish()
    seed = read.number(order.get("seed"), "seed", MOST_SEED)
    style = read.slug(order.get("style"), "style", "style", STYLES)
    selectors = _selectors(rulebook, read, order.get("selectors"))
    try:
        force = _force(rulebook, order)
    except DocumentError as error:
        raise DocumentError(*read.faults, *error.faults) from None
    read.finish()
    return Order(
        force, secrets.randbits(31) if seed is None else seed, style or STYLES[0], selectors
    )


def _selectors(rulebook: Rulebook, read: Fields, value: Any) -> tuple[str, ...]:
    given = read.list(value, "selectors")
    if len(given) > limits.PLATOONS:
        read.fault("selectors", f"The limit is {limits.PLATOONS} platoons.")
        return ()
    return tuple(
        read.slug("" if slug is None else slug, f"selectors[{n}]", "selector", rulebook.selectors)
        or ""
        for n, slug in enumerate(given)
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
