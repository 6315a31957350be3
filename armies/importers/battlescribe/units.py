"""From one of a platoon's selections to the units in it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from ...engine import labels, words
from ...engine.catalogue import UnitType
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _
from ..draft import DraftOption, DraftUnit
from ..limits import check_counts
from ..names.options import option_names
from ..names.scopes import as_scope, scopes_of
from ..names.spelling import words_of
from ..names.units import unit_names
from .details import UnitDetails, described, is_man
from .tree import Selection, split_quality, without_book

CARRIERS = {"Transports", "Tows"}
HEADQUARTERS, FREE_UNITS = "Headquarters", "Free Units"


class UnitReader:
    """Reads the selections of a platoon from one army's catalogue, or from one that is unknown."""

    def __init__(
        self, rulebook: Rulebook, catalogue: str, army: str | None, ids: Iterator[str]
    ) -> None:
        self.names, self.options = unit_names(rulebook), option_names(rulebook)
        self.catalogue, self.army, self.ids = catalogue, army, ids
        self.is_book = bool(as_scope(rulebook).book)
        self.supplements = scopes_of(rulebook).supplement.own_units
        self.named = lru_cache(maxsize=None)(self._named)

    def read(self, selection: Selection, heading: str = "") -> list[DraftUnit]:
        """`type` can't be trusted, and a weapon may share a team's name. A unit has a quality."""
        with_quality = [child for child in selection.children if self._has_own_quality(child)]
        own = selection.without(with_quality)
        if with_quality and not any(each.quality for each in (own, *own.below())):
            return self._read_heading(own, with_quality)
        known = {c for c in with_quality if self.named(c.name, own.name) or c.type == "unit"}
        known -= {c for c in known if self.is_book and self.named(c.name) == self.named(own.name)}
        # Easy Army lists a truck as one of its own items.
        vehicles = (c for c in own.children if self.named(c.name) != self.named(own.name))
        known.update(filter(self._carries, (*with_quality, *vehicles)))
        nested = [child for child in selection.children if child in known]
        check_counts(units=len(nested))
        unit = self._unit(selection.without(nested), heading)
        others = [other for child in nested for other in self.read(child)]
        if not others or any(each.copies > 1 for each in (unit, *others)):
            return [unit, *others]
        if self._carries(own):
            unit = replace(unit, id=next(self.ids))
            others = [replace(other, rides_in=other.rides_in or unit.id) for other in others]
        elif self._carries(nested[0]):
            others[0] = replace(others[0], id=others[0].id or next(self.ids))
            unit = replace(unit, rides_in=others[0].id)
        return [unit, *others]

    def _read_heading(self, heading: Selection, units: list[Selection]) -> list[DraftUnit]:
        """As with 'Officer', the real units are its children. One may ride in another."""
        check_counts(units=len(units))
        first, *rest = sorted(units, key=self._carries)
        has_ride = len(rest) == 1 and self._carries(rest[0]) and not self._carries(first)
        inside = (
            [_merged(heading, first, rest)] if has_ride else [_merged(heading, first, []), *rest]
        )
        return [unit for each in inside for unit in self.read(each, heading.name)]

    def may_be_unit(self, selection: Selection) -> bool:
        return bool(self.named(selection.name)) or any(s.quality for s in selection.below())

    def _named(self, name: str, heading: str = "") -> tuple[UnitType, ...]:
        """A program wrote the name, so only a whole one counts. The army's own units come first."""
        is_part = heading and self.names.knows(name)
        texts = (name, f"{heading} with {name}", f"{name} {heading}") if is_part else (name,)
        found = [u for text in texts for u in self.names.exactly(without_book(text)).unit_types]
        if self.is_book:
            # Its name in full comes before another's alias.
            found = [*self.names.by_name(f"{heading} ({name})").unit_types * bool(heading), *found]
            found.sort(key=lambda each: each.name not in (f"{heading} ({name})", name))
        quality, plain_name = split_quality(name)
        if quality and not found:
            found = [each for each in self.named(plain_name, heading) if quality in each.cost]
        return tuple([each for each in found if self._is_own(each)][:1] or found)

    def _is_own(self, unit_type: UnitType) -> bool:
        is_shared = unit_type.army not in self.names.armies
        return unit_type.army == self.army or is_shared or (self.is_book and bool(self.army))

    def _has_own_quality(self, child: Selection) -> bool:
        """As 'Leutnant' does under 'Officer', and 'Veteran Medic' under 'Medic Team'."""
        if child.quality:
            named = () if child.is_quality else self.named(child.name)
            return bool(named) and not (is_man(child.name) and named[0].kind == "squad")
        has_quality = any(inner.quality for inner in child.below())
        return has_quality and bool(self.named(child.name) or not _is_soldier(child))

    def _carries(self, selection: Selection) -> bool:
        """A heading such as 'Dedicated Transport' carries if what it holds does."""
        if named := self.named(selection.name):
            return named[0].kind == "transport"
        if "transport" in words_of(selection.name):
            return any(map(self._carries, selection.children))
        return not CARRIERS.isdisjoint(selection.categories)

    def _unit(self, selection: Selection, heading: str) -> DraftUnit:
        copies, name = selection.number, selection.name
        source = name if heading in ("", name) else f"{heading}: {name}"
        named, unit = self._identify(selection.one_of(copies), heading)
        if named and (FREE_UNITS in selection.categories or not unit.total):
            named = (*self.names.free.get(named[0].slug, ()), *named)
        # The importer chooses among several, and takes part of a name only at the right price.
        likely = named or self.names.partly(without_book(name)).unit_types
        unit_type = next(filter(self._is_own, likely), likely[0] if likely else None)
        details = UnitDetails(self.options, unit_type, unit)
        qualities, options, remarks = details.qualities, [*details.options.values()], []
        quality = max(qualities, key=qualities.__getitem__, default=unit.quality)
        if quality and len(qualities) > 1:
            mixed = words.listed(labels.QUALITY_WORDS[each] for each in qualities)
            remark = _("It is partly {qualities}. A unit has one quality, so all are {quality}.")
            remarks.append(remark.format(qualities=mixed, quality=labels.QUALITY_WORDS[quality]))
        if slug := named[0].slug if named and self._is_own(named[0]) else None:
            remark = _("Not understood, and left out: {text}.")
            remarks += [remark.format(text=described(each)) for each in details.unrecognised]
        else:
            # They may mean something to the unit that the importer, or the player, picks.
            options += [DraftOption(each.name, each.number) for each in details.unrecognised]
        if likely and self.catalogue and not self.army:
            remarks.append(_("Rivoli lacks its army, so it can only be another's of that name."))
        (men, extra_men), *other_sizes = details.sizes()
        is_person = not heading or any(self.options.weapons_in(c.name) for c in unit.children)
        if men is None and not unit_type and is_person and HEADQUARTERS in unit.categories:
            men, extra_men = 1 + extra_men, 0
        draft = DraftUnit(
            line=selection.line,
            source=source if copies == 1 else f"{copies}× {source}",
            name=without_book(unit.name),
            slug=slug,
            custom_name=unit.custom_name,
            notes=_notes(selection),
            quality=quality,
            men=men,
            extra_men=extra_men,
            options=tuple(options),
            copies=copies,
            file_price=round(unit.total),
            from_tool=True,
            remarks=tuple(remarks),
        )
        readings = tuple(replace(draft, men=men, extra_men=extra) for men, extra in other_sizes)
        if self.is_book and details.unpaid:
            readings += (replace(draft, options=tuple(details.paid_for())),)
        return replace(draft, readings=readings)

    def _identify(self, unit: Selection, heading: str) -> tuple[tuple[UnitType, ...], Selection]:
        """A child may say which unit of an entry is meant. It then gives way to what it holds."""
        named = self.named(unit.name, heading)
        for child in unit.children:
            if not child.quality and (meant := self._variant(unit.name, named, child.name)):
                children = unit.without([child]).children + child.children
                return (meant,), replace(unit, cost=unit.cost + child.cost, children=children)
        return named, unit

    def _variant(self, entry: str, named: tuple[UnitType, ...], child: str) -> UnitType | None:
        # A book has each variant under its entry's name and its own.
        listed = self.names.by_name(f"{entry} ({child})").unit_types if self.is_book else ()
        if listed and (listed[0] not in named[:1] or not self.options.named(child)):
            return listed[0]
        is_squad = named and named[0].kind == "squad"
        if is_squad or not (self.names.knows(child) or self.options.weapons_in(child)):
            return None
        meant = next(filter(self._is_own, self.named(child, entry)), None)
        if not named:
            # A 'Mortar Team' may be a heavy one, but no squad is a flamethrower team.
            return meant if meant and self.names.describes(entry, meant) else None
        usual, weapons = named[0], self.options.weapons_in(child)
        if self.options.within(child, usual.options):
            return None
        if meant and meant.kind == usual.kind and (meant is usual or not weapons):
            return meant
        # 'SdKfz 7/1 and 7/2' is the 7/1 when it has the 7/1's guns.
        new = weapons - {armament.weapon for armament in usual.weapons}
        sharing = self.names.within(entry) if new and usual.slug in self.supplements else ()
        alike = (
            each for each in sharing if each.is_vehicle == usual.is_vehicle and not each.is_foot
        )
        return next((u for u in alike if any(a.weapon in new for a in u.weapons)), None)


def _is_soldier(selection: Selection) -> bool:
    return is_man(selection.name) and "officer" not in words_of(selection.name)


def _merged(heading: Selection, unit: Selection, rides: list[Selection]) -> Selection:
    """The player may have named either."""
    names = dict.fromkeys(filter(None, (heading.custom_name, unit.custom_name)))
    return replace(
        unit,
        number=max(unit.number, heading.number),
        cost=unit.cost + heading.cost,
        custom_name=": ".join(names),
        notes="\n".join(filter(None, (heading.notes, unit.notes))),
        categories=heading.categories + unit.categories,
        children=(*unit.children, *heading.children, *rides),
    )


def _notes(unit: Selection) -> str:
    """A name or note on one of its men has no place of its own, so it joins the unit's notes."""
    lines = [unit.notes]
    for inner in unit.below():
        if written := ". ".join(filter(None, (inner.custom_name, inner.notes))):
            lines.append(f"{inner.name}: {written}")
    return "\n".join(filter(None, lines))
