"""One form's figures: a unit at one quality, in one theatre."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from ..engine.catalogue import Armament
from .corrections import correct_options
from .entries import Entry
from .forms import Form, quality_of
from .kit import Arm, Choice, Kit, combined_kit, kit_of
from .lookup import Lookup
from .men import Men, men_of
from .options import OptionReader, Options

WEAPON_GROUP = re.compile(r"weapons?", re.I)
# A unit with more men than this is no weapon's team.
LARGEST_TEAM = 4
MOUNT_ORDER = ("turret", "casemate", "platform", "front", "hull", "", "co-axial", "rear", "pintle")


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

    def price(self, men: int) -> int:
        """Before options."""
        return self.cost + self.extra_man * (men - self.men[0])


# A unit in one theatre, by quality.
View = dict[str, Reading]


def read_form(lookup: Lookup, form: Form) -> Reading:
    form = _with_compulsory(form)
    selected = form.selected
    kit = combined_kit(lookup, form.chosen, form.contents, selected)
    men = men_of(lookup, kit, selected, form.quality)
    plain_first = sorted(men.always, key=lambda man: man is not men.plain)
    kits = {man: kit_of(lookup, man, selected) for man in plain_first}
    fewest, each = men.prices(lookup, selected)
    is_armed_as_modelled = _is_armed_as_modelled(kit, men)
    first = _unlisted_men(kit, men, is_armed_as_modelled)
    reading = Reading(
        form,
        kit,
        men,
        quality=form.quality or next(filter(None, map(quality_of, plain_first)), ""),
        cost=kit.cost + fewest,
        extra_man=each if men.can_grow else 0,
        men=(first + men.fewest, first + men.most),
    )
    free_choices: list[Choice] = []
    if is_armed_as_modelled:
        free_choices = _arm_as_modelled(lookup, reading, [kit, *kits.values()])
    else:
        reading.weapons = _weapons(lookup, kit, men, kits)
    reading.rules = _rules(lookup, reading, [kit, *kits.values()])
    usual = next((arm.weapon for arm in reading.weapons if arm.each_man), "")
    reading.options = OptionReader(lookup, form, kit, men, usual).read(skip=free_choices)
    if usual and men.plain and len(kits[men.plain].arms) > 1:
        reading.options.left_out.append("each man's second weapon")
    correct_options(reading.options, lookup.catalogue, form)
    return reading


def _with_compulsory(form: Form) -> Form:
    """Its men's prices may depend on an upgrade that it always has."""
    own = [entry for entry in form.contents if not entry.is_group and entry.is_shown(form.selected)]
    compulsory = (entry.ids for entry in own if entry.fewest(form.selected))
    return replace(form, selected=form.selected.union(*compulsory))


def _is_armed_as_modelled(kit: Kit, men: Men) -> bool:
    if men.fewest or kit.crew or kit.vehicle:
        return False
    return bool(kit.men) or any(map(_is_weapon_choice, kit.choices))


def _unlisted_men(kit: Kit, men: Men, is_armed_as_modelled: bool) -> int:
    """A weapon's crew, or the man whom the entry itself stands for."""
    if men.fewest or kit.vehicle:
        return 0
    is_alone = is_armed_as_modelled or not (kit.arms or "team-weapon" in kit.rules)
    return kit.crew or int(is_alone)


def _rules(lookup: Lookup, reading: Reading, kits: list[Kit]) -> list[str]:
    """Without those that only repeat a weapon's."""
    weapons = [armament.weapon for armament in reading.weapons] + reading.may_carry
    unwanted = {rule for weapon in weapons for rule in lookup.weapon_rules(weapon)} - {"fixed"}
    unwanted.add("assault")
    if reading.ranks.most > LARGEST_TEAM:
        unwanted.add("team-weapon")
    slugs = dict.fromkeys(slug for kit in kits for slug in kit.rules)
    return [slug for slug in slugs if slug not in unwanted]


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


def _weapons(lookup: Lookup, kit: Kit, men: Men, kits: dict[Entry, Kit]) -> list[Armament]:
    """`kits` are those of its men, the plain one's first."""
    arms = sorted(kit.arms, key=_importance)
    if not men.fewest:
        return [Armament(arm.weapon, arm.mount if kit.vehicle else "") for arm in arms]
    # Where the soldiers have no weapon listed, it is their leader's.
    carried = next(([arm.weapon for arm in own.arms] for own in kits.values() if own.arms), [])
    if not carried and len(arms) == 1 and men.most > LARGEST_TEAM:
        return [Armament(arms[0].weapon, each_man=True)]
    usual = min(carried, key=lambda weapon: weapon == "pistol", default="")
    shared: list[Armament] = []
    others: Counter[str] = Counter()
    for weapon in (arm.weapon for arm in arms if arm.weapon != usual):
        if usual and weapon != "pistol" and "team" not in lookup.weapon_rules(weapon):
            others[weapon] += 1
        else:
            shared.append(Armament(weapon))
    for man, count in men.fixed:
        others.update({arm.weapon: count for arm in kits[man].arms if arm.weapon not in carried})
    if usual:
        shared.append(Armament(usual, each_man=True))
    return shared + [Armament(weapon, instead=True) for weapon in others.elements()]


def _importance(arm: Arm) -> tuple[bool, bool, int]:
    """The main gun first, and then the co-axial machine gun. BSData's own order means nothing."""
    is_secondary = arm.weapon in ("lmg", "mmg") or (arm.weapon == "hmg" and arm.mount != "turret")
    return is_secondary, is_secondary and arm.mount != "co-axial", MOUNT_ORDER.index(arm.mount)
