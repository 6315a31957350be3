"""One form's figures: a unit at one quality, in one theatre."""

import re
from collections import Counter
from dataclasses import dataclass, field

from ..engine.catalogue import Armament
from .entries import Entry
from .forms import Form, quality_of
from .kit import Arm, Choice, Kit, combined_kit, kit_of
from .lookup import Lookup
from .men import Men, men_of
from .options import OptionReader, Options

WEAPON_GROUP = re.compile(r"weapons?", re.I)


@dataclass
class Reading:
    """`quality` is empty if the entry gives none. So is `vehicle`, its profile, for troops."""

    form: Form
    kit: Kit
    ranks: Men
    quality: str
    cost: int
    extra_man: int
    men: tuple[int, int]
    weapons: list[Armament] = field(default_factory=list)
    may_carry: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    options: Options = field(default_factory=Options)


def read_form(lookup: Lookup, form: Form) -> Reading:
    selected = form.selected
    kit = combined_kit(lookup, form.chosen, form.contents, selected)
    quality = next(filter(None, map(quality_of, reversed(form.chosen))), "")
    men = men_of(lookup, kit, selected, quality)
    soldiers = [*([men.plain] if men.plain else []), *(man for man, _ in men.fixed)]
    kits = {man: kit_of(lookup, man, selected) for man in soldiers}
    fewest, each = men.prices(lookup, selected)
    is_armed_as_modelled = not (men.fewest or kit.crew or kit.vehicle) and (
        bool(kit.men) or any(map(_is_weapon_choice, kit.choices))
    )
    is_alone = is_armed_as_modelled or not (kit.vehicle or kit.arms or "team-weapon" in kit.rules)
    first = 0 if men.fewest or kit.vehicle else kit.crew or int(is_alone)
    reading = Reading(
        form,
        kit,
        men,
        quality or next(filter(None, map(quality_of, soldiers)), ""),
        kit.cost + fewest,
        each if men.most > men.fewest else 0,
        (first + men.fewest, first + men.most),
    )
    free_choices: list[Choice] = []
    if is_armed_as_modelled:
        free_choices = _arm_as_modelled(lookup, reading, [kit, *kits.values()])
    else:
        reading.weapons = _weapons(kit, men, {m: k.arms for m, k in kits.items()})
    arms = [armament.weapon for armament in reading.weapons] + reading.may_carry
    of_weapons = {rule for weapon in arms for rule in lookup.weapon_rules(weapon)} - {"fixed"}
    rules = [*kit.rules, *(rule for man in kits.values() for rule in man.rules)]
    unwanted = of_weapons | {"assault"} | ({"team-weapon"} if men.most > 4 else set())
    reading.rules = [slug for slug in dict.fromkeys(rules) if slug not in unwanted]
    usual = next((arm.weapon for arm in reading.weapons if arm.each_man), "")
    reading.options = OptionReader(lookup, form, kit, men, usual).read(skip=free_choices)
    return reading


def _is_weapon_choice(choice: Choice) -> bool:
    return bool(choice.groups and WEAPON_GROUP.fullmatch(choice.groups[-1].name))


def _arm_as_modelled(lookup: Lookup, reading: Reading, kits: list[Kit]) -> list[Choice]:
    """Gives the choices of weapon that cost nothing, and so are no options."""
    free, arms = [], [arm for kit in kits for arm in kit.arms]
    for choice in (choice for kit in kits for choice in kit.choices if _is_weapon_choice(choice)):
        if not (kit := kit_of(lookup, choice.entry, reading.form.selected)).cost:
            free.append(choice)
            arms += kit.arms
    reading.may_carry = list(dict.fromkeys(arm.weapon for arm in arms))
    return free


def _weapons(kit: Kit, men: Men, carried: dict[Entry, list[Arm]]) -> list[Armament]:
    """The largest gun first, as the catalogue's own order means nothing."""
    order = ("turret", "casemate", "platform", "front", "hull", "", "co-axial", "rear", "pintle")
    own = sorted(kit.arms, key=lambda a: (a.weapon.endswith("mg"), _place(a, order)))
    weapons = [Armament(arm.weapon, arm.mount if kit.vehicle else "") for arm in own]
    # Where the soldiers have no weapon listed, it is their leader's.
    usual = next((arms[0].weapon for arms in carried.values() if arms), "")
    if not men.fewest:
        return weapons
    if not usual and len(weapons) == 1 and men.most > 4:
        return [Armament(weapons[0].weapon, each_man=True)]
    others: Counter[str] = Counter()
    for man, count in men.fixed:
        others.update({arm.weapon: count for arm in carried[man] if arm.weapon != usual})
    weapons = [each for each in weapons if each.weapon != usual]
    weapons += [Armament(usual, each_man=True)] if usual else []
    return weapons + [Armament(weapon, instead=True) for weapon in others.elements()]


def _place(arm: Arm, order: tuple[str, ...]) -> int:
    """Of the machine guns, the co-axial one comes first."""
    return -1 if arm.mount == "co-axial" else order.index(arm.mount)
