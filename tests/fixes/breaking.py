"""Ways in which a player breaks a legal force of an army book."""

from dataclasses import replace

from armies.engine.force import Unit, with_added, with_changed, with_platoon, with_rides, without
from armies.engine.vocabulary import QUALITIES, RuleKind


def broken(rulebook, force, random):
    selector = rulebook.selectors[force.platoons[0].selector]
    kin = [each for each in rulebook.selectors.values() if each.army == selector.army]
    slugs = [slug for slot in random.choice(kin).slots for slug in slot.units]
    unit, new = random.choice(force.units), next(force.fresh_ids())
    options = [*rulebook.unit_types[unit.slug].options, "command-vehicle", "lmg"]
    choices = [s for r in rulebook.general_rules if r.kind == RuleKind.CHOICE for s in r.choices]
    free = [s for slot in selector.slots for s in slot.units if slot.slug.startswith("free")]
    bare = [replace(each, options={}) for each in force.units]
    moved = replace(force.platoons[0], selector=random.choice(kin).slug)
    more = {**unit.options, random.choice(options): random.randint(1, 4)}
    return random.choice(
        [
            without(force, [unit.id]),
            without(force, [each.id for each in force.units[::2]]),
            with_added(force, 0, Unit(new, random.choice(slugs))),
            with_added(force, 0, Unit(new, random.choice(free or slugs))),
            with_added(force, 0, replace(unit, id=new)),
            with_changed(force, replace(unit, quality=random.choice(QUALITIES))),
            with_changed(force, replace(unit, men=random.randint(1, 16))),
            with_changed(force, replace(unit, options=more)),
            with_changed(force, *bare),
            with_rides(force, {each.id: None for each in force.units}),
            with_platoon(force, 0, moved),
            replace(force, army_rules=tuple(random.sample(choices, 2))),
            replace(force, side=random.choice(list(rulebook.sides))),
            replace(force, points=force.points * 3 // 4),
        ]
    )
