"""Makes the corrections in `corrections.yaml`, while the catalogue still has what each `was`."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

from .entries import Catalogue
from .forms import Form
from .names import key_of
from .options import Options
from .tables import table

Correction = dict[str, Any]


def corrections_of(section: str, catalogue: str, unit: str) -> Iterator[Correction]:
    """`unit` is BSData's name for it."""
    for correction in table("corrections.yaml")[section].values():
        is_named = key_of(unit) in map(key_of, correction.get("units", [unit]))
        if is_named and catalogue in correction.get("catalogues", [catalogue]):
            yield correction


def correct_entry(
    entry: dict[str, Any], catalogue: str, unit: str, section: str = "units"
) -> Iterator[Correction]:
    """Gives each correction that it makes."""
    for correction in corrections_of(section, catalogue, unit):
        if "now" in correction and _has(entry, correction["was"]):
            _merge(entry, correction["now"])
            yield correction


def correct_options(options: Options, catalogue: Catalogue, form: Form) -> None:
    for correction in corrections_of("options", catalogue.name, form.name):
        slug = correction["option"]
        is_meant = "units" in correction or slug in options.doubts
        option = options.found.get(slug)
        if option and is_meant and _has(asdict(option), correction["was"]):
            options.found[slug] = replace(option, **correction.get("now", {}))
            options.corrections[slug] = correction["evidence"]
            options.doubts.pop(slug, None)
            options.left_out[:] = [each for each in options.left_out if option.name not in each]
            theatre = correction.get("only_in")
            if theatre and theatre not in map(catalogue.name_of, form.selected):
                del options.found[slug]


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
