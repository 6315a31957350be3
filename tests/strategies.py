"""Hypothesis strategies for forces. Each takes the rulebook, so draw from it with `st.data()`."""

from hypothesis import HealthCheck, settings, strategies as st

from armies.engine.document import limits, read_force, read_stored_force
from armies.engine.force import Force
from armies.engine.vocabulary import QUALITIES, UNIT_CODES, UNLISTED, Code

# The same examples on every run, and no clock to fail on a busy machine.
seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)

texts = st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1, max_size=12)
counts = st.integers(0, 3) | st.integers(0, 12) | st.just(limits.COUNT)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


def one_in(draw, times):
    """Shrinks towards False."""
    return draw(st.integers(1, times)) == times


def pick(draw, likely, possible):
    """Mostly something that is on offer, or few forces would get past the first check."""
    return draw(st.sampled_from(list(possible if one_in(draw, 8) or not likely else likely)))


@st.composite
def units(draw, rulebook, rules, house_rules):
    if house_rules and one_in(draw, 20):
        return {"unit": UNLISTED, "name": draw(texts), "price": draw(counts)}
    # Squads and transports come up most, as they do in a real force.
    slots = [s for s in rules.slots.values() for _ in range(3 if s.min > 1 or not s.max else 1)]
    slot = draw(st.sampled_from(slots))
    unit_type = rulebook.unit_types[pick(draw, slot.units, rulebook.unit_types)]
    offer = rules.offer(unit_type)
    unit = {"unit": unit_type.slug}
    if one_in(draw, 3):
        unit["quality"] = pick(draw, offer.qualities, QUALITIES)
    if one_in(draw, 2):
        unit["men"] = pick(
            draw, range(unit_type.min_men, unit_type.max_men + 1), (0, 4, limits.COUNT)
        )
    if offer.options or one_in(draw, 8):
        unit["options"] = {
            pick(draw, offer.options, rulebook.options): pick(draw, [1], (0, 2, limits.COUNT))
            for _ in range(draw(st.integers(0, 3)))
        }
    if one_in(draw, 8):
        unit[draw(st.sampled_from(["name", "notes"]))] = draw(texts)
    if house_rules and one_in(draw, 10):
        unit["price"] = draw(counts)
    if house_rules and one_in(draw, 10):
        unit["attrition"] = draw(counts)
    if house_rules and one_in(draw, 10):
        unit["waived"] = draw(st.lists(st.sampled_from(list(map(str, UNIT_CODES))), max_size=9))
    return unit


@st.composite
def documents(draw, rulebook, house_rules=True):
    """A well-formed document, seldom a legal one. Every unit has an id."""
    terms = draw(st.sampled_from(list(rulebook.terms.values())))
    bare = Force(terms.side, 0, scenario=terms.scenario)
    platoons = []
    for _ in range(pick(draw, (1, 2), (0, 3))):
        selector = pick(draw, terms.platoons, rulebook.selectors)
        each = units(rulebook, rulebook.platoon_rules(bare, selector), house_rules)
        platoons.append({"selector": selector, "units": draw(st.lists(each, max_size=10))})
        if one_in(draw, 8):
            platoons[-1] |= {"name": draw(texts), "notes": draw(texts)}
    _seat(draw, rulebook, platoons)
    optional = {
        "name": texts,
        "notes": texts,
        "attacker": st.booleans(),
        "setting": st.sampled_from(list(rulebook.settings)),
        "emplacements": st.dictionaries(st.sampled_from(list(rulebook.emplacements)), counts),
    }
    if house_rules:
        optional["waived"] = st.lists(st.sampled_from([str(code) for code in Code]), max_size=3)
    return {
        "scenario": terms.scenario,
        "side": terms.side,
        "points": draw(st.sampled_from([1000, 500, 0, 995, limits.POINTS])),
        "platoons": platoons,
        **draw(st.fixed_dictionaries({}, optional=optional)),
    }


def _seat(draw, rulebook, platoons):
    everyone = [unit for platoon in platoons for unit in platoon["units"]]
    for number, unit in enumerate(everyone, 1):
        unit["id"] = f"u{number}"
    for platoon in platoons:
        known = [
            (u, rulebook.unit_types[u["unit"]]) for u in platoon["units"] if u["unit"] != UNLISTED
        ]
        vehicles = [unit for unit, unit_type in known if unit_type.kind == "transport"]
        for unit, unit_type in known:
            if one_in(draw, 2 if vehicles and unit_type.is_troops else 20):
                unit["rides_in"] = pick(draw, vehicles, everyone)["id"]


def forces(rulebook, house_rules=True):
    return documents(rulebook, house_rules).map(lambda document: read_force(rulebook, document))


@st.composite
def outdated_forces(draw, rulebook):
    """A stored force, some of whose slugs have since left the catalogue."""
    document = draw(documents(rulebook))
    if one_in(draw, 10):
        document["scenario"] = "gone"
    if one_in(draw, 5):
        document["emplacements"] = {**document.get("emplacements", {}), "gone": 2}
    for platoon in document["platoons"]:
        if one_in(draw, 6):
            platoon["selector"] = "gone"
        for unit in platoon["units"]:
            if one_in(draw, 6):
                unit["unit"] = "gone"
            if one_in(draw, 6):
                unit["options"] = {**unit.get("options", {}), "gone": 1}
    return read_stored_force(document)
