"""What is looked up about a unit in play: the engine's figures, and the words for them."""

from collections.abc import Iterator

from ..engine import profile as engine, words
from ..engine.labels import quality_name
from ..engine.resolve import ResolvedForce, ResolvedUnit
from ..engine.rulebook import Rulebook
from ..engine.translation import gettext as _, gettext_lazy, ngettext
from . import loadout
from .lines import Profile, Vehicle
from .punctuation import NO_BREAK_SPACE

# No source gives a gun's Run.
NO_FIGURE = gettext_lazy("see book")
FACINGS = {
    "front": gettext_lazy("Front {damage}"),
    "side": gettext_lazy("Side {damage}"),
    "rear": gettext_lazy("Rear {damage}"),
    "top": gettext_lazy("Top {damage}"),
}


def profile_of(
    rulebook: Rulebook, unit: ResolvedUnit, force: ResolvedForce | None = None
) -> Profile:
    """For `roster/profile.html`. Its `force` settles its half strength, and if towing matters."""
    unit_type, weapons = unit.unit_type, loadout.weapons_of(rulebook, unit)
    figures = engine.profile_of(unit, loadout.rules_of(rulebook, unit))
    in_play = [rulebook.special_rules[slug] for slug in force.terms.special_rules] if force else []
    half = engine.half_strength(unit, in_play)
    # The engine prices a unit that the catalogue lacks as regular, which is nobody's choice.
    has_quality = unit.listed or unit.unit.quality is not None
    tows = unit_type.tows if unit_type.tows and (force is None or _has_gun(force)) else ()
    damage = f"{unit_type.damage}+" if unit_type.damage else ""
    return Profile(
        kind=unit_type.kind,
        quality=str(quality_name(unit.quality, unit_type)) if has_quality else "",
        morale=figures.morale if has_quality else None,
        men=unit.men,
        weapons=weapons,
        armed="" if weapons else _armed(unit),
        vehicle=(
            Vehicle(damage, unit_type.movement, unit_type.seats, words.gun_classes(tows))
            if unit_type.is_vehicle
            else None
        ),
        may_carry=() if weapons else loadout.possible_weapons(rulebook, unit),
        damage=_damage(figures),
        move=_move(figures),
        command=figures.command.text if figures.command else "",
        armour=tuple(_armour(figures)),
        half_strength=_half_strength(half) if half else "",
        figures=figures,
        removed_at=half.men_left if half else None,
        quality_slug=unit.quality if has_quality else None,
    )


def _has_gun(force: ResolvedForce) -> bool:
    unit_types = force.rulebook.unit_types
    given = (unit_types[each.unit] for each in force.terms.given if each.unit)
    return any(each.is_gun for each in (*given, *(u.unit_type for u in force.units.values())))


def _armed(unit: ResolvedUnit) -> str:
    if not unit.listed:
        return _("No profile: not in the catalogue")
    if unit.unit_type.is_troops and not unit.unit_type.weapons:
        return _("Armed as modelled")
    return _("Unarmed")


def _damage(figures: engine.UnitProfile) -> str:
    """'4+', or '10+/9+' where the front is stronger."""
    values = [facing.damage for facing in figures.facings.values()] or [figures.damage or 0]
    return "/".join(f"{value}+" for value in dict.fromkeys(values) if value)


def _move(figures: engine.UnitProfile) -> str:
    rates = (figures.advance, figures.run)
    if rates == (None, None):
        return ""
    return "/".join(str(NO_FIGURE) if rate is None else f'{rate}"' for rate in rates)


def _armour(figures: engine.UnitProfile) -> Iterator[str]:
    if figures.facings:
        yield " · ".join(_facing(name, f.damage, f.pen) for name, f in figures.facings.items())
    for each in figures.protection:
        usual = figures.facings.get(each.facing)
        yield _(
            "{facing} against {attacks} ({rule})",
            facing=_facing(each.facing, each.damage, each.pen, usual.pen if usual else 0),
            attacks=each.against,
            rule=each.rule,
        )


def _facing(name: str, damage: int, pen: int, usual_pen: int = 0) -> str:
    value = f"{damage}+"
    if pen:
        bonus = _("Pen {pen:+}", pen=pen).replace(" ", NO_BREAK_SPACE)
        value = f"{damage}+ ({bonus})"
    elif usual_pen:
        value = _("{damage}+ with no Pen bonus", damage=damage)
    return str(FACINGS[name].format(damage=value))


def _half_strength(half: engine.HalfStrength) -> str:
    return ngettext(
        "{rule}: removed with {count} man left",
        "{rule}: removed with {count} men left",
        half.men_left,
        rule=half.rule,
    )
