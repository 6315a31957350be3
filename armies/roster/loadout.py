"""What one unit carries: its options, its weapons as rolled at the table, and its special rules."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from ..engine import profile
from ..engine.catalogue import Option, SpecialRule, UnitType, Weapon
from ..engine.collection.needs import weapons_in_hand
from ..engine.force import Unit
from ..engine.grammar import in_english
from ..engine.labels import WEAPON_ORIGINS
from ..engine.resolve import ResolvedForce, ResolvedUnit, resolve_unit
from ..engine.rulebook import Rulebook
from ..engine.rules import Given
from ..engine.translation import gettext as _, pgettext
from .lines import OptionLine, WeaponLine


def resolve_given(resolved: ResolvedForce, given: Given) -> ResolvedUnit | None:
    """A given unit is in no platoon, so only its army's and its scenario's rules reach it."""
    if not given.unit:
        return None
    rules = resolved.rulebook.platoon_rules(resolved.force, selector="")
    return resolve_unit(resolved.rulebook, rules, Unit("", given.unit, men=given.men), platoon=0)


def option_lines(unit: ResolvedUnit) -> tuple[OptionLine, ...]:
    lines = [
        OptionLine(option.name, count, option.price(count, unit.men), True, option.slug)
        for option, count in bought(unit)
    ]
    lines += [OptionLine(unit.option_name(s), n, 0, False, s) for s, n in not_offered(unit)]
    return tuple(lines)


def loadout_line(unit: ResolvedUnit) -> str:
    """'NCO submachine gun, 2× Panzerfaust'. An option that is not on offer comes last."""
    return ", ".join(times(line.count, line.name) for line in option_lines(unit))


def times(count: int, name: str) -> str:
    return name if count == 1 else f"{count}× {name}"


def weapons_of(rulebook: Rulebook, unit: ResolvedUnit) -> tuple[WeaponLine, ...]:
    """Empty for a unit that is unarmed, armed as modelled or not in the catalogue."""
    rules = rules_of(rulebook, unit)
    weapons, carrier = rulebook.weapons, unit.unit_type
    return tuple(
        weapon_line(rulebook, carrier, weapons[slug], _mount_name(rulebook, mount), count, rules)
        for (slug, mount), count in _weapons_by_mount(unit).items()
    )


def possible_weapons(rulebook: Rulebook, unit: ResolvedUnit) -> tuple[WeaponLine, ...]:
    """Each man of a team that is armed as modelled has one of these."""
    return tuple(
        weapon_line(rulebook, unit.unit_type, rulebook.weapons[slug])
        for slug in unit.unit_type.may_carry
    )


def weapon_rules_of(rulebook: Rulebook, unit: ResolvedUnit) -> list[SpecialRule]:
    """Those that apply to the weapons that it has, or may have."""
    weapons = (rulebook.weapons[slug] for slug in weapon_slugs(unit))
    rules = (rule for w in weapons for rule in profile.weapon_rules(rulebook, w, unit.unit_type))
    return list({rule.slug: rule for rule in rules}.values())


def rules_of(rulebook: Rulebook, unit: ResolvedUnit) -> tuple[SpecialRule, ...]:
    """Those of its type, options, army and scenario. Its weapons have their own."""
    options = [option for option, _count in bought(unit)]
    slugs = [*unit.unit_type.special_rules, *(option.adds_rule for option in options)]
    slugs += [
        rule.special_rule
        for rule in unit.offer.special
        if not rule.qualities or unit.quality in rule.qualities
    ]
    removed = {option.removes_rule for option in options}
    kept = [slug for slug in slugs if slug and slug not in removed]
    return rules_for(rulebook, kept, weapon_slugs(unit))


def rules_for(
    rulebook: Rulebook, slugs: Iterable[str], carried: Collection[str]
) -> tuple[SpecialRule, ...]:
    """Each rule once, leaving out any that is about weapons other than those carried."""
    rules = (rulebook.special_rules[slug] for slug in dict.fromkeys(slugs))
    return tuple(rule for rule in rules if not rule.weapons or not rule.weapons.isdisjoint(carried))


def bought(unit: ResolvedUnit) -> list[tuple[Option, int]]:
    """The options on offer that the unit has taken, in the catalogue's order."""
    chosen = unit.unit.options
    return [(o, chosen[slug]) for slug, o in unit.offer.options.items() if chosen.get(slug)]


def not_offered(unit: ResolvedUnit) -> list[tuple[str, int]]:
    """Options taken that are not on offer. They cost nothing, so they give nothing."""
    chosen = sorted(unit.unit.options.items())
    return [(slug, count) for slug, count in chosen if count and slug not in unit.offer.options]


def weapon_slugs(unit: ResolvedUnit) -> Collection[str]:
    """Those that it has, or else those that it may be modelled with."""
    return weapon_counts(unit) or unit.unit_type.may_carry


def weapon_counts(unit: ResolvedUnit) -> Counter[str]:
    counts: Counter[str] = Counter()
    for (slug, _mount), count in _weapons_by_mount(unit).items():
        counts[slug] += count
    return counts


def _weapons_by_mount(unit: ResolvedUnit) -> dict[tuple[str, str], int]:
    """How many of each weapon on each mount. The mounts are in English."""
    own = unit.unit_type.weapons
    held = weapons_in_hand(unit.offer, unit.men, unit.unit.options)
    arms: dict[tuple[str, str], int] = defaultdict(int)
    for armament in own:
        mount = in_english(armament.mount)
        arms[armament.weapon, mount] += 0 if armament.each_man or armament.instead else 1
    for slug, count in held.items():
        arms[slug, ""] += count
    for option, purchases in bought(unit):
        if held and option.replaces:
            continue
        count = unit.men if option.per_man else purchases
        replaced = (in_english(a.mount) for a in reversed(own) if a.weapon == option.replaces)
        old_mount = next(replaced, "")
        if option.replaces:
            arms[option.replaces, old_mount] -= count
        if option.weapon:
            arms[option.weapon, _named_mount(option) or old_mount] += count
    # An illegal unit can give up more weapons than it has.
    left = [key for key, count in arms.items() if count > 0]
    # A tank's new gun stands where the old one did, ahead of its machine guns.
    mounts = [mount for _slug, mount in arms]
    return {key: arms[key] for key in sorted(left, key=lambda key: mounts.index(key[1]))}


def _named_mount(option: Option) -> str:
    """An option gives its mount only in its name: 'Rear pintle-mounted MMG'."""
    named = re.match(r"(.+?)-mounted\b", in_english(option.name))
    return named[1].lower() if named else ""


def _mount_name(rulebook: Rulebook, mount: str) -> str:
    """The catalogue has no translation of one that only an option names, but has its last word."""
    if mount == "rear pintle":
        return pgettext("mount", "rear pintle")
    known = rulebook.dictionary.phrases
    return known.get(mount) or known.get(mount.rpartition(" ")[2], mount)


def weapon_line(
    rulebook: Rulebook,
    carrier: UnitType,
    weapon: Weapon,
    mount: str = "",
    count: int = 1,
    rules: Iterable[SpecialRule] = (),
) -> WeaponLine:
    shots = weapon.shots
    if extra := sum(rule.extra_shots for rule in rules if weapon.slug in rule.weapons):
        shots = str(int(shots) + extra) if shots.isdecimal() else f"{shots}{extra:+}"
    own = profile.weapon_rules(rulebook, weapon, carrier)
    shell = next((rule for rule in own if profile.shell_of(rule)), None)
    he = profile.high_explosive(rulebook, weapon)
    return WeaponLine(
        count,
        weapon.name,
        mount,
        weapon.range,
        shots,
        weapon.pen,
        rules=tuple(rule.name for rule in own),
        other_rules=tuple(rule.name for rule in own if rule is not shell),
        note=str(WEAPON_ORIGINS.get(weapon.origin, "")),
        shell=_shell(shell.name, he) if shell and he else "",
        he=he,
        slug=weapon.slug,
        rule_slugs=tuple(rule.slug for rule in own),
    )


def _shell(rule: str, he: profile.HighExplosive) -> str:
    return _(
        "{rule}: Pen {pen:+}, {pins} pins, {hits} hits in a building",
        rule=rule,
        pen=he.pen,
        pins=he.pins,
        hits=he.hits,
    )
