"""How a unit in one theatre differs from its entry, as the rules that say so."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from ..engine.catalogue import Option, UnitType
from ..engine.vocabulary import QUALITIES
from .corrections import correct_entry
from .readings import View
from .rivals import lower_limits
from .slips import doubts_about
from .units import Unit, merged_options, option_entry

DOUBT, EVIDENCE = "doubt", "evidence"
# The keys of a rule, without its text and units. A grant has its option's slug and whole entry.
# `DOUBT` says why its price looks like a slip, and `EVIDENCE` why it was corrected.
Effect = dict[str, Any]


@dataclass
class Differences:
    """A unit that Rivoli has keeps its own figures, unless they are the supplement's."""

    unit: Unit
    view: View
    catalogue: str
    _ungranted: list[str] = field(default_factory=list)

    def effects(self) -> list[Effect]:
        return [*self._qualities(), *self._prices(), *self._options(), *self._special_rules()]

    def unexpressed(self) -> Iterator[str]:
        """After `effects`."""
        yield from (f"{name}, which some theatres offer" for name in self._ungranted)
        for quality, reading in self.view.items():
            base = self.unit.base[quality]
            if reading.men != base.men:
                yield "that some theatres change its size"
            if set(reading.weapons) != set(base.weapons):
                yield "that some theatres change its weapons"
            if set(base.rules) - set(reading.rules):
                yield "that some theatres take a rule from it"

    @property
    def _offered(self) -> list[str]:
        return [quality for quality in QUALITIES if quality in self.view]

    @property
    def _usual_options(self) -> dict[str, Option]:
        return merged_options({quality: self.unit.base[quality] for quality in self.view})

    @property
    def _is_the_supplements(self) -> bool:
        return bool(self.unit.known and self.unit.known.source == "supplement")

    def _qualities(self) -> Iterator[Effect]:
        priced = self.unit.known.cost if self.unit.known else self.unit.entry["cost"]
        if priced.keys() - self._offered:
            yield {"kind": "quality", "qualities": self._offered}

    def _prices(self) -> Iterator[Effect]:
        unit, known = self.unit, self.unit.known
        men = known.min_men if known else unit.usual.men[0]
        effect: Effect = {}
        for quality in self._offered:
            here, base = self.view[quality], unit.base[quality]
            usual = base.price(men), base.extra_man
            if known and (self._is_the_supplements or quality not in known.cost):
                usual = known.cost.get(quality, -1), known.extra_man.get(quality, 0)
            if (here.price(men), here.extra_man) != usual:
                effect.setdefault("cost", {})[quality] = here.price(men)
                if here.extra_man:
                    effect.setdefault("extra_man", {})[quality] = here.extra_man
        if not effect:
            return
        remark = {DOUBT: "; ".join(doubts_about(self.view, unit.kind).values())}
        for correction in correct_entry(effect, self.catalogue, unit.bsdata_name, "prices"):
            unit.corrections.add(correction["evidence"])
            remark = {EVIDENCE: correction["evidence"]}
        yield {"kind": "price", **effect, **remark}

    def _special_rules(self) -> Iterator[Effect]:
        offered, view = self._offered, self.view
        for slug in dict.fromkeys(slug for quality in offered for slug in view[quality].rules):
            is_everywhere = all(slug in reading.rules for reading in self.unit.base.values())
            if slug not in self.unit.special_rules and not is_everywhere:
                having = [quality for quality in offered if slug in view[quality].rules]
                limit = {} if having == offered else {"qualities": having}
                yield {"kind": "special", "special_rule": slug, **limit}

    def _options(self) -> Iterator[Effect]:
        """An option that differs by more than a lower limit is barred, and granted anew."""
        known, here = self.unit.known, merged_options(self.view)
        own = self._own_slugs(here)
        lower = {} if known else lower_limits(self._usual_options, here)
        for slug, limit in lower.items():
            yield {"kind": "option-limit", "options": [slug], "max": limit}
        kept = self._kept(here, own) | lower.keys()
        usual = known.options if known and self._is_the_supplements else own.values()
        if barred := [slug for slug in dict.fromkeys(usual) if slug not in kept]:
            yield {"kind": "bar-option", "options": barred}
        # A granted option joins the group that its rivals have in Rivoli's unit.
        groups = {}
        if known:
            groups = {
                here[slug].group: known.options[own[slug]].group for slug in here if slug in own
            }
        for slug, option in here.items():
            if own.get(slug) in kept:
                continue
            if option.requires and own.get(option.requires) not in kept:
                self._ungranted.append(option.name)
                continue
            group = (option.group and groups.get(option.group)) or option.group
            option = replace(option, group=group, requires=own.get(option.requires, ""))
            entry = option_entry(option)
            yield {"kind": "grant", "option": (option.slug, entry), DOUBT: self._doubt_about(slug)}

    def _own_slugs(self, here: dict[str, Option]) -> dict[str, str]:
        """By the slug that an option was read with: the one that it has in the unit's entry."""
        everywhere, known = merged_options(self.unit.base), self.unit.known
        if not known:
            return {slug: slug for slug in everywhere}
        pairs = ((slug, counterpart(each, known)) for slug, each in (everywhere | here).items())
        return {slug: own for slug, own in pairs if own}

    def _kept(self, here: dict[str, Option], own: dict[str, str]) -> set[str]:
        """The entry's options that are the same here."""
        usual, known, kept = self._usual_options, self.unit.known, set()
        for slug, option in here.items():
            if slug not in own or usual.get(slug) not in (option, None):
                continue
            if known and self._is_the_supplements:
                theirs = known.options[own[slug]]
                if option.by_quality or (theirs.cost, theirs.max) != (option.cost, option.max):
                    continue
            kept.add(own[slug])
        return kept

    def _doubt_about(self, slug: str) -> str:
        """Any correction of the option goes in the unit's record."""
        doubt = ""
        for reading in self.view.values():
            doubt = doubt or reading.options.doubts.get(slug, "")
            if evidence := reading.options.corrections.get(slug):
                self.unit.corrections.add(evidence)
        return doubt


def counterpart(option: Option, known: UnitType) -> str:
    """The slug of the unit's own option that does the same, if it has one."""
    alike = [own for own in known.options.values() if _does(own) == _does(option)]
    if alike and any(_does(option)):
        return min(alike, key=lambda own: own.cost != option.cost).slug
    return option.slug if option.slug in known.options else ""


def _does(option: Option) -> tuple[str, ...]:
    if not option.weapon:
        return option.adds_rule, option.removes_rule
    return option.weapon, *(word for word in ("nco", "rear", "loader") if word in option.slug)
