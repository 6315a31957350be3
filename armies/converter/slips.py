"""Prices that look like slips, and the corrections in `corrections.yaml`."""

from collections.abc import Iterator
from typing import Any

from ..engine.vocabulary import QUALITIES
from .forms import quality_of
from .lookup import table
from .names import key_of
from .units import Unit

# An inexperienced or veteran unit's price is the regular one, less or more this share of it.
SHARES = (0.2, 0.3)
TOLERANCE = 2
# What a veteran pays on top for each of these.
VETERANS_PAY = {"gyro-stabilisers": 10}
MAN_STEP = 3


def doubt_prices(unit: Unit) -> None:
    entry = unit.entry
    if entry["kind"] == "squad" and (men := entry.get("extra_man")) and not unit.is_free:
        regulars = {price - MAN_STEP * _step(quality) for quality, price in men.items()}
        if max(regulars) - min(regulars) > 1:
            unit.doubts["extra_man"] = f"its men cost {_prices(men)}, where the usual step is 3"
    elif entry["kind"] not in ("officer", "medic", "observer", "squad") and not _in_ratio(unit):
        unit.doubts["cost"] = f"{_prices(entry['cost'])} is off the usual ratios between qualities"


def corrections_for(catalogue: str, name: str) -> Iterator[dict[str, Any]]:
    for correction in table("corrections.yaml")["units"].values():
        names = {key_of(each) for each in correction["units"]}
        if key_of(name) in names and catalogue in correction.get("catalogues", [catalogue]):
            yield correction


def correct(unit: Unit, catalogue: str) -> None:
    """A correction is made only while the catalogue still has the figure that it `was`."""
    for correction in corrections_for(catalogue, unit.bsdata_name):
        if "now" in correction and _has(unit.entry, correction["was"]):
            _merge(unit.entry, correction["now"])
            unit.corrections.append(" ".join(correction["evidence"].split()))
            for key, value in correction["now"].items():
                for name in [f"{key}/{slug}" for slug in value] if key == "options" else [key]:
                    unit.doubts.pop(name, None)


def _step(quality: str) -> int:
    return QUALITIES.index(quality) - 1


def _prices(by_quality: dict[str, int]) -> str:
    return "/".join(map(str, by_quality.values()))


def _in_ratio(unit: Unit) -> bool:
    """What a variant adds is the same at every quality, and so is left aside."""
    cost = {
        quality: sum(
            each.cost(reading.form.selected) for each in reading.form.chosen if quality_of(each)
        )
        for quality, reading in unit.base.items()
        if quality
    }
    extra = sum(VETERANS_PAY.get(slug, 0) for slug in unit.usual.rules)
    # With no regular price, the others stand either side of it.
    regular = cost.get("regular", sum(cost.values()) / max(len(cost), 1))
    return len(cost) < 2 or any(
        all(
            abs(price - more * (quality == "veteran") - regular * (1 + share * _step(quality)))
            <= TOLERANCE
            for quality, price in cost.items()
        )
        for share in SHARES
        for more in (0, extra)
    )


def _has(entry: Any, figures: Any) -> bool:
    if isinstance(figures, dict) and isinstance(entry, dict):
        return all(_has(entry.get(key), value) for key, value in figures.items())
    return bool(entry == figures)


def _merge(entry: dict[str, Any], figures: dict[str, Any]) -> None:
    for key, value in figures.items():
        if value is None:
            entry.pop(key, None)
        elif isinstance(value, dict):
            _merge(entry.setdefault(key, {}), value)
        else:
            entry[key] = value
