"""Random collections, and what a force lacks of one, with none of the engine's code for either."""

from collections import Counter

from armies.engine.collection import Collection

FIGURE_KINDS = ("squad", "officer", "medic", "observer")
WEAPONS = ("rifle", "smg", "lmg", "pistol", "assault-rifle", "shotgun", "carbine", "other")


def miniatures_of(rulebook, units, army=None):
    """`army` is that of a figure who may serve in any."""
    needed = Counter()
    for unit in units:
        unit_type = rulebook.unit_types[unit.slug]
        if unit_type.kind not in FIGURE_KINDS:
            needed[unit.slug] += 1
            continue
        men = unit.men or unit_type.min_men
        hands = ["any"] * men
        if unit_type.kind == "squad":
            hands = [next(arm.weapon for arm in unit_type.weapons if arm.each_man)] * men
        # In the catalogue's order, so a loader has his pistol before he swaps it.
        for option in unit_type.options.values():
            for _ in range(unit.options.get(option.slug, 0)):
                for weapon in filter(None, (option.weapon, option.loader_weapon)):
                    if option.replaces:
                        hands[hands.index(option.replaces)] = weapon
                if option.mounts:
                    needed["motorcycle"] += men
        own = army if unit_type.army == "any" else unit_type.army
        needed.update(f"{own}/{weapon}" for weapon in hands)
    return needed


def miniatures(rulebook, force):
    needed = Counter()
    for platoon in force.platoons:
        first = rulebook.selectors[platoon.selector].slots[0].units[0]
        needed += miniatures_of(rulebook, platoon.units, rulebook.unit_types[first].army)
    return needed


def owned(shelf):
    figures = {f"{army}/{w}": n for army, held in shelf.figures.items() for w, n in held.items()}
    return +Counter({**figures, **shelf.models})


def sources(shelf, stock, item):
    """The miniatures in `stock` that can field an item."""
    if item.endswith("/any"):
        return [each for each in stock if each.startswith(item.removesuffix("any"))]
    return [each for each in (item, shelf.counts_as.get(item)) if each in stock]


def shortfall(shelf, needed, borrowed=()):
    """How many of `needed` are left without a miniature by the largest matching."""
    free = owned(shelf) + Counter(dict(borrowed))
    fielding = {each: [] for each in free}
    choices = {item: sources(shelf, free, item) for item in needed}

    def field(item, tried):
        for source in choices[item]:
            if source in tried:
                continue
            tried.add(source)
            if free[source]:
                free[source] -= 1
            elif moved := next((i for i in set(fielding[source]) if field(i, tried)), None):
                fielding[source].remove(moved)
            else:
                continue
            fielding[source].append(item)
            return True
        return False

    return sum(not field(item, set()) for item in needed.elements())


def shelf_of(items, counts_as=()):
    figures, models = {}, {}
    for item, count in items.items():
        army, _, weapon = item.partition("/")
        if weapon:
            held, weapon = figures.setdefault(army, {}), weapon.replace("any", "other")
            held[weapon] = held.get(weapon, 0) + count
        else:
            models[item] = count
    return Collection(figures, models, dict(counts_as))


def random_shelf(rulebook, force, random, scale=None):
    """Of what this side can field. A small `scale` seldom covers even the compulsory units."""
    scale = scale or random.choice([0.2, 0.5, 1, 1, 2])
    offered = [
        rulebook.unit_types[slug]
        for selector in rulebook.terms_for(force).usual_platoons
        for slot in rulebook.platoon_rules(force, selector).slots.values()
        for slug in slot.units
    ]
    items = Counter()
    for army in rulebook.sides[force.side].armies:
        usual = {"rifle": 40, "smg": 8, "lmg": 4, "pistol": 4, "other": 3}
        odd = dict.fromkeys(random.sample(WEAPONS, random.randint(1, 3)), 30)
        for weapon, most in random.choice([usual, usual, odd]).items():
            items[f"{army}/{weapon}"] = random.randint(0, round(most * scale))
    models = list(dict.fromkeys(each.slug for each in offered if each.kind not in FIGURE_KINDS))
    for slug in random.sample(models, min(len(models), random.randint(0, round(14 * scale)))):
        items[slug] = random.choice([1, 1, 1, 2, 4])
    items["motorcycle"] = random.choice([0, 0, 4, 6, 13])
    chain = random.sample(models, min(len(models), random.choice([0, 0, 2, 3, 5])))
    counts_as = dict(zip(chain, chain[1:] + chain[: random.randint(0, 1)], strict=False))
    # Several units may share one stand-in.
    for model in [slug for slug in models if items[slug]][: random.randint(0, 1)]:
        counts_as |= {slug: model for slug in random.sample(models, 3) if slug != model}
    return shelf_of(+items, counts_as)
