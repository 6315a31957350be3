"""Which units a root entry stands for: one form for each unit and quality."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..engine.vocabulary import QUALITIES
from .entries import Entry, Selected
from .names import number_in

QUALITY = re.compile(r"\b(inexp|regul|vete)\w*\b", re.I)
MEN = re.compile(r"me[mn]bers|additional (wo)?men|handlers", re.I)
# What is left of a name such as "Veteran Section" says nothing of which unit it is.
NO_NAME = re.compile(r"(squad|section|team|crew|infantry|)( squad| section)?", re.I)


@dataclass(frozen=True)
class Form:
    """`chosen` starts with the root entry. `contents` are the choices that are then left."""

    name: str
    chosen: tuple[Entry, ...]
    contents: tuple[Entry, ...]
    selected: Selected


def forms_of(root: Entry, selected: Selected) -> Iterator[Form]:
    start = Form(root.name, (root,), tuple(root.children), selected | root.ids)
    for form in _narrowed(start):
        if all(entry.is_shown(form.selected) for entry in form.chosen[1:]):
            yield form


def quality_in(name: str) -> str:
    word = QUALITY.search(name)
    return next(q for q in QUALITIES if q.startswith(word[1].lower())) if word else ""


def quality_of(entry: Entry) -> str:
    """Its name comes first, as a few entries link the wrong profile."""
    profiles = (e for e, _ in entry.information(frozenset()) if e.get("typeName") == "Unit Quality")
    return quality_in(" ".join([entry.name, *(profile.get("name", "") for profile in profiles)]))


def is_men(entry: Entry) -> bool:
    has_nco = (each.name.endswith("NCO") for each in entry.children)
    return entry.is_group and bool(MEN.search(entry.name) or any(has_nco))


def needs_one(group: Entry, selected: Selected) -> bool:
    """A group of variants with a default means that too, even if it sets no minimum."""
    is_variants = group.default and group.name.startswith("Variant")
    return (
        group.is_group and group.most(selected) == 1 and bool(group.fewest(selected) or is_variants)
    )


def _narrowed(form: Form) -> Iterator[Form]:
    if group := next(filter(_decides_the_unit, form.contents), None):
        choices, gone = group.children, [group]
        if group.name == "Rating":
            strays = tuple(entry for entry in choices if not quality_of(entry))
            choices = [entry for entry in choices if entry not in strays]
            form = replace(form, contents=(*form.contents, *strays))
    elif any(map(is_men, form.contents)) or any(map(quality_of, form.chosen)):
        choices = gone = []
    else:
        # A few wrappers hold their units in no group.
        choices = gone = [e for e in form.contents if not e.is_group and _is_a_unit(e)]
    if not choices:
        yield form
    rest = tuple(entry for entry in form.contents if entry not in gone)
    for choice in choices:
        yield from _narrowed(
            Form(
                _name(form.name, group, choice),
                (*form.chosen, *([group] if group else []), choice),
                (*rest, *choice.children),
                form.selected | choice.ids,
            )
        )


def _decides_the_unit(entry: Entry) -> bool:
    """A group of qualities, of whole units, or of variants that no option could describe."""
    if not entry.is_group or is_men(entry):
        return False
    return _is_rating(entry) or any(map(_is_a_unit, entry.children)) or _is_variants(entry)


def _is_rating(group: Entry) -> bool:
    return any(map(quality_of, group.children))


def _is_a_unit(entry: Entry) -> bool:
    return any(is_men(e) or (e.is_group and _is_rating(e)) for e in entry.descendants())


def _is_variants(group: Entry) -> bool:
    """An option changes one weapon, and never the vehicle's own profile."""
    if not needs_one(group, frozenset()) or group.name == "Weapon":
        return False
    for choice in group.children:
        profiles = [
            (entry, element.get("typeName"))
            for entry in choice.descendants()
            for element, _ in entry.information(frozenset())
        ]
        weapons = [entry for entry, kind in profiles if kind == "Weapon"]
        count = sum(max(number_in(entry.name), entry.fewest(frozenset())) for entry in weapons)
        if count > 1 or any(kind == "Vehicle" for _, kind in profiles):
            return True
    return False


def _name(name: str, group: Entry | None, choice: Entry) -> str:
    own = " ".join(QUALITY.sub("", choice.name).split())
    if NO_NAME.fullmatch(own):
        return name
    if group and "rating" in group.name.lower():
        alike = [each for each in group.children if quality_of(each) == quality_of(choice)]
        return f"{name} ({own.strip('()')})" if len(alike) > 1 else name
    if group and not _is_rating(group) and not _is_a_unit(choice):
        return name if group.default in choice.ids else f"{name} ({own})"
    return own
