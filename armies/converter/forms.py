"""Which units a root entry stands for: one form for each unit and quality."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..engine.vocabulary import QUALITIES
from .entries import Entry
from .modifiers import Selected
from .names import number_in

QUALITY = re.compile(r"\b(inexp|regul|vete)\w*\b", re.I | re.A)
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

    @property
    def quality(self) -> str:
        """Empty if no choice gives one."""
        return next(filter(None, map(quality_of, reversed(self.chosen))), "")

    def entries(self) -> Iterator[Entry]:
        yield from self.chosen
        for entry in self.contents:
            yield from entry.descendants()


def forms_of(root: Entry, selected: Selected) -> Iterator[Form]:
    start = Form(root.name, (root,), tuple(root.children), selected | root.ids)
    for form in _narrowed(start):
        if all(entry.is_shown(form.selected) for entry in form.chosen[1:]):
            yield form


def quality_in(name: str) -> str:
    if word := QUALITY.search(name):
        return next(each for each in QUALITIES if each.startswith(word[1].lower()))
    return ""


def without_quality(name: str) -> str:
    return " ".join(QUALITY.sub("", name).split())


def quality_of(entry: Entry) -> str:
    """Its name comes first, as a few entries link the wrong profile."""
    names = [entry.name]
    for element, _appended in entry.information(frozenset()):
        if element.get("typeName") == "Unit Quality":
            names.append(element.get("name", ""))
    return quality_in(" ".join(names))


def is_men(entry: Entry) -> bool:
    has_nco = (each.name.endswith("NCO") for each in entry.children)
    return entry.is_group and bool(MEN.search(entry.name) or any(has_nco))


def needs_one(group: Entry, selected: Selected) -> bool:
    """A group of variants with a default means that too, even if it sets no minimum."""
    if not group.is_group or group.most(selected) != 1:
        return False
    return bool(group.fewest(selected) or (group.default and group.name.startswith("Variant")))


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
        choices = gone = [each for each in form.contents if not each.is_group and _is_a_unit(each)]
    if not choices:
        yield form
    rest = tuple(entry for entry in form.contents if entry not in gone)
    path = (*form.chosen, group) if group else form.chosen
    for choice in choices:
        form.chosen[0].catalogue.step(len(rest) + 1)
        name, contents = _name(form.name, group, choice), (*rest, *choice.children)
        yield from _narrowed(Form(name, (*path, choice), contents, form.selected | choice.ids))


def _decides_the_unit(entry: Entry) -> bool:
    """A group of qualities, of whole units, or of variants that no option could describe."""
    if not entry.is_group or is_men(entry):
        return False
    return _is_rating(entry) or any(map(_is_a_unit, entry.children)) or _is_variants(entry)


def _is_rating(group: Entry) -> bool:
    return any(map(quality_of, group.children))


def _is_a_unit(entry: Entry) -> bool:
    return any(is_men(each) or _is_rating(each) for each in entry.descendants() if each.is_group)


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
    own = without_quality(choice.name)
    if NO_NAME.fullmatch(own):
        return name
    if group and "rating" in group.name.lower():
        alike = [each for each in group.children if quality_of(each) == quality_of(choice)]
        return f"{name} ({own.strip('()')})" if len(alike) > 1 else name
    if group and not _is_rating(group) and not _is_a_unit(choice):
        return name if group.default in choice.ids else f"{name} ({own})"
    return own
