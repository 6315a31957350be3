"""A side that team-mates build: each has a force of one platoon, and they are judged as one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from .document import limits
from .force import Force, Platoon, TeamMates, fresh_ids, without
from .resolve import resolve_force
from .rulebook import Rulebook


def join(agreed: Force, parts: Sequence[Force]) -> Force:
    """One force under the `agreed` terms. A part's name and notes go to its platoon."""
    platoons: list[Platoon] = []
    emplacements: Counter[str] = Counter()
    new_ids = fresh_ids(())
    for part in parts:
        # In the order of the old ids, which is how units of one name are numbered.
        old_ids = sorted(sorted(unit.id for unit in part.units), key=len)
        ids = dict(zip(old_ids, new_ids, strict=False))
        for platoon in part.platoons:
            units = tuple(
                replace(unit, id=ids[unit.id], rides_in=ids.get(unit.rides_in or ""))
                for unit in platoon.units
            )
            notes = "\n\n".join(filter(None, (part.notes, platoon.notes)))[: limits.NOTES]
            platoons.append(Platoon(platoon.selector, units, platoon.name or part.name, notes))
        emplacements.update(part.emplacements)
    waived = tuple(dict.fromkeys(code for part in parts for code in part.waived))
    whole = replace(agreed, platoons=tuple(platoons), emplacements=dict(emplacements))
    army_rules = tuple(dict.fromkeys(slug for part in parts for slug in part.army_rules))
    return replace(whole, waived=waived, army_rules=army_rules)


def split(whole: Force, selectors: Sequence[str]) -> list[Force | None]:
    """A part for each selector, or None for one that it lacks. The first has the emplacements."""
    parts: list[Force | None] = []
    rest = replace(whole, name="", number=None)
    for selector in selectors:
        platoons = list(rest.platoons)
        own = next((platoon for platoon in platoons if platoon.selector == selector), None)
        if own is None:
            parts.append(None)
            continue
        index, ids = platoons.index(own), {unit.id for unit in own.units}
        alone = without(rest, (unit.id for unit in rest.units if unit.id not in ids))
        parts.append(replace(alone, platoons=(alone.platoons[index],), team_platoon=selector))
        del platoons[index]
        rest = without(replace(rest, platoons=tuple(platoons), emplacements={}, notes=""), ids)
    return parts


def team_mates(rulebook: Rulebook, others: Sequence[Force | None]) -> TeamMates:
    """From the side's other parts, with None for one that no one has brought yet."""
    brought = [resolve_force(rulebook, other) for other in others if other]
    units = [unit for other in brought for unit in other.units.values()]
    return TeamMates(
        points=sum(other.points for other in brought),
        units=tuple(unit.unit.slug for unit in units if unit.listed and unit.offer.fills),
        emplacements=sum(sum(other.force.emplacements.values()) for other in brought),
        are_missing=len(brought) < len(others),
    )


def to_propose(rulebook: Rulebook, force: Force, even_share: bool = True) -> Force:
    """The force as the generator should see it, which matters only for a team's platoon.

    It meets what the side still lacks, and with `even_share` it leaves the others their points.
    """
    players = len(rulebook.team_platoons(force.scenario, force.side))
    if not (force.team_platoon and players):
        return force
    allowance = resolve_force(rulebook, force).side_allowance
    kept_back = allowance - allowance // players if even_share else 0
    mates = replace(force.mates, points=max(force.mates.points, kept_back), are_missing=False)
    return replace(force, team_mates=mates)
