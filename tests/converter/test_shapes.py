"""From BSData's shape to Rivoli's, in one made-up army that is converted, loaded and judged."""

from dataclasses import replace

import pytest

from armies.converter.report import report
from armies.converter.writing import texts_of
from armies.engine.evaluate import evaluate
from armies.engine.force import Force, Platoon, Unit

from . import catalogues as c
from .agreement import BROKEN, LEGAL, compare

GENERIC, BORDER_WAR = "ruritania-reinforced-platoon", "ruritania-1940-border-war"
ARMOURED = "ruritania-armoured-platoon"
PROSE = "Somebody else wrote this sentence."


def in_border_war(kind, field, value):
    return c.modifier(kind, field, value, when=c.BORDER_WAR)


def guards_of(quality, price, men, smgs):
    grenades = c.modifier("increment", "points", 2, when="Grenades", scope="Guards")

    def man(name, fewest, most, arm="Rifle", extra=0):
        pieces = c.weapon(arm), grenades, *c.limits(fewest, most)
        return c.entry(f"{quality} {name}", *pieces, cost=price + extra)

    ranks = man("NCO", 1, 1), man("Soldier", 0, 11), man("Soldier with SMG", 0, smgs, "SMG", 3)
    members = c.group("Squad Members", *ranks, *c.limits(*men), id=f"{quality} guards")
    return c.entry(quality, members, id=f"Guards {quality}")


def army():
    grenades = c.entry(
        "Anti-tank Grenades",
        c.rule("Tank Hunters"),
        c.modifier("decrement", "points", 2, when="Grenades", scope="Guards"),
        *c.limits(0, 1),
        cost=2,
        id="Grenades",
    )
    ratings = guards_of("Regular", 10, (5, 10), 1), guards_of("Veteran", 13, (6, 12), 3)
    guards = c.entry("Guards", c.group("Rating", *ratings, *c.limits(1, 1)), grenades)
    unhidden = in_border_war("set", "hidden", "false")
    hidden = in_border_war("set", "hidden", "true")
    mortars = (c.team(f"{size} Mortar Team", f"{size} mortar") for size in ("Light", "Medium"))
    two_snipers = *c.limits(0, 1, "force", id="most"), in_border_war("set", "most", 2)
    skirts = c.entry("Skirts", c.rule("Armoured Skirts"), hidden, *c.limits(0, 1), cost=10)
    tank = c.vehicle("Tank  (Mk I)", skirts, c.rule("Slow"), c.rule("Creaky", description=PROSE))
    c.modify(tank, "Veteran", hidden)
    free_gun = c.team("Free Field Gun", "Light howitzer", prices=(0, 0, None), listed_in=c.FREE)
    choices = c.group("National Traits", c.entry("Dogged"), c.entry("Dashing"), *c.limits(1, 1))
    return (
        c.shared(guards),
        c.link("Guards", c.category(c.COMPULSORY), unhidden, id="compulsory", hidden=True),
        c.link("Guards", c.category(c.INFANTRY), unhidden, id="further", hidden=True),
        c.squad("Militia", price=7),
        c.entry("Mortar Team", c.category(c.SUPPORT), c.group("Type", *mortars, *c.limits(1, 1))),
        c.team("Sniper Team", "Rifle", *two_snipers),
        tank,
        c.vehicle("Radio Tank", c.rule("Command Vehicle")),
        c.team("Field Gun", "Light howitzer", prices=(40, 50, 60), listed_in=c.ARTILLERY),
        free_gun,
        c.entry("National Traits", c.category(c.UTILITY), choices, id="traits"),
    )


@pytest.fixture(scope="module")
def conversion(convert):
    return convert(*army())


@pytest.fixture(scope="module")
def book(conversion, load):
    return load(conversion)


def unit(slug, quality=None, men=None, **options):
    options = {key.replace("_", "-"): count for key, count in options.items()}
    return Unit("", f"ruritania-{slug}", quality, men, options)


def judge(book, selector, *units, **settings):
    """The units' price, and the codes of the problems that name one of them."""
    own = tuple(replace(each, id=f"u{number}") for number, each in enumerate(units))
    verdict = evaluate(book, Force("ruritania", 1000, (Platoon(selector, own),), **settings))
    faults = {each.code for each in verdict.problems if each.units} - {"slot-min"}
    return verdict.points, faults


def slot(book, selector, slug):
    return next(each for each in book.selectors[selector].slots if each.slug == slug)


def test_an_entry_is_in_the_slots_of_the_theatres_that_show_it(book):
    assert judge(book, BORDER_WAR, unit("guards")) == (50, set())
    assert judge(book, GENERIC, unit("guards")) == (50, {"unit-not-allowed"})


def test_an_entry_linked_twice_is_one_unit_that_may_be_compulsory(book):
    squads = slot(book, BORDER_WAR, "squads")
    assert squads.core == {"ruritania-guards", "ruritania-rifle-squad"}
    assert sorted(squads.units) == sorted([*squads.core, "ruritania-militia"])


def test_a_generic_platoon_has_five_squads_and_a_theatre_says_that_it_is_unconfirmed(book):
    assert [slot(book, each, "squads").max for each in (GENERIC, BORDER_WAR)] == [5, 6]
    assert "unconfirmed" in book.selectors[BORDER_WAR].note


def test_a_wrapper_is_a_unit_for_each_choice(book):
    mortars = [book.unit_types[slug] for slug in slot(book, GENERIC, "mortar").units]
    assert [(each.name, each.weapons[0].weapon, each.min_men) for each in mortars] == [
        ("Light Mortar Team", "light-mortar", 3),
        ("Medium Mortar Team", "medium-mortar", 3),
    ]


@pytest.mark.parametrize(
    ("guards", "price", "faults"),
    [
        (unit("guards", "regular", 10), 100, set()),
        (unit("guards", "regular", 11), 110, {"men-out-of-range"}),
        (unit("guards", "veteran", 12), 156, set()),
        (unit("guards", "veteran", 5), 65, {"men-out-of-range"}),
        (unit("guards", "veteran", 6, smg=3), 87, set()),
        (unit("guards", "regular", 6, smg=2), 66, {"option-limit"}),
        (unit("guards", "inexperienced"), 50, {"quality-not-allowed"}),
    ],
)
def test_a_rating_gives_qualities_with_their_own_men_and_options(book, guards, price, faults):
    assert judge(book, BORDER_WAR, guards) == (price, faults)


def test_a_soldier_with_a_weapon_is_an_option_that_takes_a_man(book):
    smg = book.unit_types["ruritania-guards"].options["smg"]
    assert (smg.cost, smg.takes, smg.weapon, smg.replaces) == (3, 1, "smg", "rifle")


def test_an_upgrade_charged_to_every_member_is_priced_per_man(book):
    assert judge(book, BORDER_WAR, unit("guards", men=8, anti_tank_grenades=1)) == (96, set())


def test_a_theatres_modifiers_are_its_selectors_rules_and_limits(book):
    tank, snipers = unit("tank-mk-i", "veteran", skirts=1), [unit("sniper-team")] * 2
    assert judge(book, GENERIC, tank) == (130, set())
    assert judge(book, BORDER_WAR, tank)[1] == {"quality-not-allowed", "option-not-allowed"}
    assert judge(book, GENERIC, *snipers) == (100, {"slot-max"})
    assert judge(book, BORDER_WAR, *snipers) == (100, set())


def test_a_rule_is_taken_by_its_name_and_its_description_is_never_written(book, conversion):
    assert book.unit_types["ruritania-tank-mk-i"].special_rules == ("slow", "ruritania-creaky")
    assert book.special_rules["ruritania-creaky"].name == "Creaky"
    assert PROSE not in "".join(texts_of(conversion).values())
    assert "  Creaky" in report(conversion)


def test_bsdatas_name_is_an_alias(book):
    assert "Tank (Mk I)" in book.unit_types["ruritania-tank-mk-i"].aliases


def test_an_army_has_one_free_unit(book):
    free = book.unit_types[slot(book, GENERIC, "free-field-gun").units[0]]
    gun = Unit("", free.slug)
    assert (free.name, free.model) == ("Free Field Gun", "ruritania-field-gun")
    assert slot(book, GENERIC, "free-field-gun").counted(1) == "1 free field gun"
    assert judge(book, GENERIC, gun, unit("field-gun")) == (50, set())
    assert judge(book, GENERIC, gun, gun) == (0, {"slot-max"})


def test_an_army_makes_one_national_choice(book):
    def codes(*chosen):
        force = Force("ruritania", 1000, (Platoon(GENERIC),), army_rules=chosen)
        verdict = evaluate(book, force)
        return {each.code for each in (*verdict.problems, *verdict.hints)}

    assert codes() - codes("ruritania-dogged") == {"army-rule-unchosen"}
    assert codes("ruritania-dogged", "ruritania-dashing") - codes() == {"option-limit"}


def test_a_command_vehicle_is_not_sold_the_option_to_be_one(book):
    assert judge(book, ARMOURED, unit("tank-mk-i", command_vehicle=1)) == (125, set())
    assert judge(book, ARMOURED, unit("radio-tank", command_vehicle=1))[1] == {"option-not-allowed"}


def test_the_same_catalogue_gives_the_same_bytes(convert, conversion):
    assert texts_of(convert(*army())) == texts_of(conversion)


def checked(tmp_path, base, book):
    path = c.write(tmp_path, *army())
    return compare(path, path.with_name("game.gst"), base, book, builds=8)[1]


def test_the_plain_reading_agrees(tmp_path, base, book):
    tally = checked(tmp_path, base, book)
    assert not tally.causes[LEGAL] and not tally.unexplained
    assert tally.agreed[LEGAL] > 100 and tally.agreed[BROKEN] > 10
    assert tally.units == {slug for slug in book.unit_types if slug.startswith("ruritania-")}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("wrong", "said"),
    [
        ({"cost": {"regular": 36}}, "36 for 35"),
        ({"max_men": 5}, "men-out-of-range"),
        ({"max_men": 20}, "allows too many Squad Members"),
    ],
)
def test_the_plain_reading_finds_a_wrong_pack(tmp_path, base, book, wrong, said):
    militia = replace(book.unit_types["ruritania-militia"], **wrong)
    spoilt = replace(book, entries={**book.unit_types, militia.slug: militia})
    unexplained = checked(tmp_path, base, spoilt).unexplained
    assert all("Militia" in line for line in unexplained)
    assert any(said in line for line in unexplained)


def test_a_higher_limit_for_compulsory_squads_holds_for_two_and_a_theatre_may_lower_it(
    convert, load
):
    as_further = c.modifier("set", "smgs", 1, when=c.INFANTRY, scope="primary-category")
    limits = *c.limits(0, 3, id="smgs"), as_further, in_border_war("set", "smgs", 1)
    man = c.entry("Regular Soldier with SMG", c.weapon("SMG"), *limits, cost=13)
    squad = c.squad("Rangers", men=[man])
    squad.remove(squad.find("categoryLinks"))
    links = (
        c.link("Rangers", c.category(each), id=each + "!") for each in (c.COMPULSORY, c.INFANTRY)
    )
    book = load(convert(c.shared(squad), *links))
    armed, plain = unit("rangers", smg=3), unit("rangers", smg=1)
    assert judge(book, GENERIC, armed, armed, plain) == (171, set())
    assert judge(book, GENERIC, armed, armed, armed)[1] == {"option-limit"}
    assert judge(book, BORDER_WAR, plain) == (53, set())
    assert judge(book, BORDER_WAR, armed)[1] == {"option-limit"}
