"""The rules of a platoon as a whole: its army's, its choices, its free units and Tank War's."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any
from xml.etree.ElementTree import Element

from ..engine.vocabulary import FOOT
from .army import Army
from .entries import Entry
from .lookup import table
from .names import key_of, tidy
from .options import MOUNTING_RULES
from .platoons import ARMOURED, FREE, Platoon, PlatoonReader, UnitKey
from .units import Unit

Rule = dict[str, Any]
NATIONAL = "national"


def is_offered(reader: PlatoonReader, army: Army, platoon: Platoon, entry: Entry) -> bool:
    """A free unit that the table ties to an army rule is offered wherever that rule holds."""
    if reader.category(entry) == FREE and (rule := army.free.get(entry.name, {}).get("rule")):
        return key_of(rule) in (key_of(each.get("name", "")) for each in reader.army_rules(platoon))
    return entry.is_shown(platoon.selected | {entry.category})


def rules_of(
    reader: PlatoonReader, army: Army, platoon: Platoon, units: Mapping[UnitKey, Unit]
) -> Iterator[Rule]:
    always = reader.army_rules(platoon)
    mounted = platoon.kind == ARMOURED
    for rule in always:
        yield from _army_rule(reader, army, rule)
        mounted |= key_of(rule.get("name", "")) in map(key_of, table("words.yaml")["mounted_by"])
    yield from _choice(reader, army, platoon, always)
    yield from _free_units(army, platoon, units)
    if mounted:
        riders = [u.slug for u in units.values() if set(MOUNTING_RULES) & set(u.usual.rules)]
        text = "Everyone on foot in this platoon needs transport, and every gun a tow."
        yield {"kind": "mount", "text": text, **({"except_units": riders} if riders else {})}
    if platoon.kind == ARMOURED:
        yield from deepcopy(table("words.yaml")["tank_war"])


def _army_rule(reader: PlatoonReader, army: Army, element: Element) -> Iterator[Rule]:
    if not (slug := reader.lookup.rule(element, "army")):
        return
    name, key = reader.lookup.rule_name(slug), key_of(element.get("name", ""))
    yield {"kind": "army-rule", "text": f"The army has {_quoted(name)}", "special_rule": slug}
    by_name = table("words.yaml")["on_units"] | army.on_units
    on_units = {key_of(each): rule for each, rule in by_name.items()}
    if key in on_units:
        yield {"kind": "special", "text": "", "special_rule": slug} | deepcopy(on_units[key])
    yield from deepcopy({key_of(each): rules for each, rules in army.rules.items()}.get(key, []))


def _quoted(name: str) -> str:
    """A name that ends a sentence may bring its own last mark."""
    return name if name[-1] in "!?.”" else f"{name}."


def _choice(
    reader: PlatoonReader, army: Army, platoon: Platoon, always: list[Element]
) -> Iterator[Rule]:
    """A choice between sets of rules has a default, since an army with none would be no army."""
    group = reader.setting(NATIONAL)
    entries = [e for e in group.children if e.is_shown(platoon.selected)] if group else []
    named = army.choice.get("rules", {})
    slugs = [
        named.get(e.name) or reader.lookup.rule(Element("rule", name=e.name), "army")
        for e in entries
    ]
    brought = [
        rule | {"if_chosen": slug}
        for entry, slug in zip(entries, slugs, strict=True)
        for element in reader.army_rules(platoon, entry.ids)
        if element not in always
        for rule in _army_rule(reader, army, element)
    ]
    if not (group and slugs):
        return
    text = army.choice.get("text", f"The army chooses one of its {tidy(group.name)}.")
    slugs.sort(key=lambda slug: list(named.values()).index(slug) if slug in named.values() else 0)
    yield {
        "kind": "choice",
        "text": text,
        "choices": slugs,
        **({"special_rule": slugs[0]} if brought else {}),
    }
    yield from brought
    for slug in slugs if (qualities := army.choice.get("qualities", [])) else ():
        name = reader.lookup.rule_name(slug)
        yield {
            "kind": "special",
            "text": f"Its {' and '.join(qualities)} troops have {_quoted(name)}",
            "kinds": [*FOOT, "gun"],
            "qualities": list(qualities),
            "special_rule": slug,
            "if_chosen": slug,
        }


def _free_units(army: Army, platoon: Platoon, units: Mapping[UnitKey, Unit]) -> Iterator[Rule]:
    for listing in (each for each in platoon.listings if each.category == FREE):
        own = army.free.get(listing.entry.name, {})
        # All of its units, so that the army has one whichever platoons it fields.
        slugs = [unit.slug for (id, _), unit in units.items() if id == listing.entry.id]
        text = own.get("text", f"An army has one free {tidy(listing.entry.name)}.")
        rule: Rule = {"kind": "free", "text": text, "units": slugs}
        if needs := own.get("needs"):
            paid = [u.slug for u in units.values() if u.name in needs["units"]]
            rule["needs"] = {"count": needs["count"], "units": paid}
        if slugs:
            yield rule | {key: own[key] for key in ("qualities", "is_copy") if key in own}
