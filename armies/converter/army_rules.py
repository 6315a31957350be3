"""The rules of a platoon as a whole: its army's, its choices, its free units and Tank War's."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import Element

from ..engine.catalogue import Option
from ..engine.vocabulary import FOOT
from .effects import MOUNTING_RULES
from .entries import Entry
from .names import by_key, key_of, sentence, tidy
from .options import COMMAND_VEHICLE
from .platoons import ARMOURED, FREE, Platoon, PlatoonReader, UnitKey
from .readings import View
from .tables import table
from .units import Unit

Rule = dict[str, Any]
Units = Mapping[UnitKey, Unit]
# The key by which a table's rule leaves out the units that have any of some special rules.
EXCEPT_HAVING = "except_having"
MUST_RIDE = {
    "kind": "mount",
    "text": "Everyone on foot in this platoon needs transport, and every gun a tow.",
    EXCEPT_HAVING: MOUNTING_RULES,
}


def is_offered(reader: PlatoonReader, platoon: Platoon, entry: Entry) -> bool:
    """A free unit that the table ties to an army rule is offered wherever that rule holds."""
    rule = reader.lookup.army.free.get(entry.name, {}).get("rule")
    if rule and reader.category(entry) == FREE:
        return key_of(rule) in _keys(reader.army_rules(platoon))
    return entry.is_shown(platoon.selected | {entry.category})


def rules_of(reader: PlatoonReader, platoon: Platoon, units: Units) -> Iterator[Rule]:
    for rule in _rules(reader, platoon, units):
        rule = dict(rule)
        if excepted := _having(units, rule.pop(EXCEPT_HAVING, ())):
            rule["except_units"] = excepted
        yield rule


def options_offered(reader: PlatoonReader, platoon: Platoon) -> list[dict[str, Any]]:
    """The table's `offers` whose army rules hold in the platoon."""
    held = _keys(reader.army_rules(platoon))
    return [offer for name, offer in reader.lookup.army.offers.items() if key_of(name) in held]


def with_offers(unit: Unit, view: View, offers: list[dict[str, Any]]) -> View:
    """An army rule's option takes the place of what BSData gives the infantry for it."""
    for offer in offers if unit.kind in FOOT else ():
        option, view = Option(**offer["option"]), dict(view)
        for quality, reading in view.items():
            own = reading.options.found.items()
            found = {slug: each for slug, each in own if each.adds_rule != option.adds_rule}
            if quality in offer["qualities"] and option.adds_rule not in reading.rules:
                found[option.slug] = option
            view[quality] = replace(reading, options=replace(reading.options, found=found))
    return view


def _rules(reader: PlatoonReader, platoon: Platoon, units: Units) -> Iterator[Rule]:
    always = reader.army_rules(platoon)
    held = _keys(always)
    for element in always:
        yield from _army_rule(reader, element)
    for name, rules in reader.lookup.army.rules_without.items():
        if key_of(name) not in held:
            yield from rules
    yield from _choice(reader, platoon, always)
    yield from _free_units(reader, platoon, units)
    is_motorised = any(key_of(name) in held for name in table("words.yaml")["mounted_by"])
    if is_motorised or platoon.kind == ARMOURED:
        yield MUST_RIDE
    if platoon.kind == ARMOURED:
        yield from _tank_war(units)


def _keys(rules: list[Element]) -> set[str]:
    return {key_of(rule.get("name", "")) for rule in rules}


def _having(units: Units, special_rules: tuple[str, ...]) -> list[str]:
    having = (unit for unit in units.values() if set(special_rules) & set(unit.special_rules))
    return list(dict.fromkeys(unit.slug for unit in having))


def _army_rule(reader: PlatoonReader, element: Element) -> Iterator[Rule]:
    lookup, key = reader.lookup, key_of(element.get("name", ""))
    if not (slug := lookup.rule(element, "army")):
        return
    brought = by_key(lookup.army.rules).get(key, [])
    # A rule that only says to choose is replaced by what is chosen.
    is_national_choice = key == key_of(lookup.army.choice.get("rule", ""))
    if not is_national_choice and all(rule["kind"] != "choice" for rule in brought):
        text = sentence(f"The army has {lookup.rule_name(slug)}")
        yield {"kind": "army-rule", "text": text, "special_rule": slug}
    on_units = by_key(table("words.yaml")["on_units"] | lookup.army.on_units)
    if key in on_units:
        yield {"kind": "special", "text": "", "special_rule": slug} | on_units[key]
    yield from brought


def _choice(reader: PlatoonReader, platoon: Platoon, always: list[Element]) -> Iterator[Rule]:
    """A choice between sets of rules has a default, since an army with none would be no army."""
    lookup, own = reader.lookup, reader.lookup.army.choice
    if (group := reader.setting("national")) is None:
        return
    named: dict[str, str] = own.get("rules", {})
    entries = {
        named.get(entry.name) or lookup.rule(Element("rule", name=entry.name), "army"): entry
        for entry in group.children
        if entry.is_shown(platoon.selected)
    }
    # The table's order, and then the catalogue's.
    slugs = [
        slug for slug in dict.fromkeys([*named.values(), *entries]) if slug and slug in entries
    ]
    if not slugs:
        return
    brought = [
        rule | {"if_chosen": rule.get("if_chosen", slug)}
        for slug in slugs
        for element in reader.army_rules(platoon, entries[slug].ids)
        if element not in always
        for rule in _army_rule(reader, element)
    ]
    text = own.get("text", f"The army chooses one of its {tidy(group.name)}.")
    default = {"special_rule": slugs[0]} if brought else {}
    yield {"kind": "choice", "text": text, "choices": slugs, **default}
    yield from brought
    if qualities := own.get("qualities"):
        for slug in slugs:
            text = f"Its {' and '.join(qualities)} troops have {lookup.rule_name(slug)}"
            yield {
                "kind": "special",
                "text": sentence(text),
                "kinds": [*FOOT, "gun"],
                "qualities": qualities,
                "special_rule": slug,
                "if_chosen": slug,
                EXCEPT_HAVING: own.get(EXCEPT_HAVING, ()),
            }


def _free_units(reader: PlatoonReader, platoon: Platoon, units: Units) -> Iterator[Rule]:
    for listing in platoon.listings:
        # All of its units, so that the army has one whichever platoons it fields.
        slugs = [unit.slug for (id, _name), unit in units.items() if id == listing.entry.id]
        if listing.category != FREE or not slugs:
            continue
        own = reader.lookup.army.free.get(listing.entry.name, {})
        text = own.get("text", f"An army has one free {tidy(listing.entry.name)}.")
        rule: Rule = {"kind": "free", "text": text, "units": slugs}
        if needs := own.get("needs"):
            paid = [unit.slug for unit in units.values() if unit.name in needs["units"]]
            rule["needs"] = {"count": needs["count"], "units": paid}
        yield rule | {key: own[key] for key in ("qualities", "is_copy") if key in own}


def _tank_war(units: Units) -> Iterator[Rule]:
    grants: list[Rule] = table("words.yaml")["tank_war"]
    yield from grants
    if commanding := _having(units, (COMMAND_VEHICLE,)):
        yield {
            "kind": "bar-option",
            "text": "A vehicle that is a command vehicle already has no need to be made one.",
            "source": grants[0]["source"],
            "units": commanding,
            "options": [grant["option"] for grant in grants],
        }
