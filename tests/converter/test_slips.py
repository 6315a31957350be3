"""What is doubted, corrected or left out, and how the unit and the report say so."""

import pytest

from armies.converter.pack import files_of
from armies.converter.report import report

from . import catalogues as c


def entry_of(conversion, slug):
    units = (entries for name, entries in files_of(conversion).items() if name.startswith("units"))
    return next(entries[f"ruritania-{slug}"] for entries in units if f"ruritania-{slug}" in entries)


def reported(conversion):
    return "\n".join(report(conversion))


@pytest.mark.parametrize(
    ("prices", "source"),
    [
        ((80, 100, 120), "community"),
        ((70, 100, 130), "community"),
        ((None, 100, 121), "community"),
        ((41, 39, 61), "doubtful"),
        ((80, 100, 140), "doubtful"),
    ],
)
def test_a_price_off_the_usual_ratios_is_doubtful_and_stays_as_it_is(convert, prices, source):
    conversion = convert(c.vehicle("Lorry", prices=prices))
    lorry = entry_of(conversion, "lorry")
    assert (lorry["source"], lorry["cost"]["veteran"]) == (source, prices[2])
    assert ("off the usual ratios" in reported(conversion)) == (source == "doubtful")


def test_a_price_is_not_doubted_for_being_split_between_a_crew_and_its_gun(convert):
    gun = c.entry("Light autocannon", c.weapon("Light autocannon"), *c.limits(1, 4), cost=30)
    entry = entry_of(convert(c.vehicle("Flak Lorry", gun, prices=(10, 20, 30))), "flak-lorry")
    assert (entry["source"], list(entry["cost"].values())) == ("community", [40, 50, 60])
    assert [(each["cost"], each["max"]) for each in entry["options"].values()] == [(30, 3)]


def test_a_theatres_own_price_is_doubted_in_its_rule(convert):
    cheaper = c.modifier("set", "points", 44, when=c.BORDER_WAR)
    conversion = convert(c.modify(c.vehicle("Tank"), "Regular", cheaper))
    (rule,) = conversion.selectors.entries["ruritania-1940-border-war"]["rules"]
    assert rule["cost"] == {"regular": 44} and rule["text"].endswith("looks like a slip.")
    assert entry_of(conversion, "tank")["source"] == "community"


@pytest.mark.parametrize(
    ("regular", "now", "source"),
    [(39, 51, "corrected"), (40, 40, "doubtful"), (51, 51, "community")],
)
def test_a_correction_is_made_only_while_the_slip_is_there(convert, regular, now, source):
    truck = c.vehicle("2 1/2 Ton Truck", prices=(41, regular, 61), listed_in=c.TRANSPORTS)
    entry = entry_of(convert(truck), "2-1-2-ton-truck")
    assert (entry["cost"]["regular"], entry["source"]) == (now, source)
    assert ("The usual ratios give 41/51/61" in entry.get("note", "")) == (source == "corrected")


def test_an_option_that_is_charged_twice_is_corrected_or_else_doubted(convert):
    def twice(name):
        inner = c.entry(name, c.weapon(name), *c.limits(1, 1), cost=5, id=f"inner {name}")
        return c.entry(name, inner, *c.limits(0, 2), cost=5)

    entry = entry_of(convert(c.squad("Militia", twice("Panzerfaust"), twice("SMG"))), "militia")
    assert {slug: each["cost"] for slug, each in entry["options"].items()} == {
        "smg": 10,
        "panzerfaust": 5,
    }
    assert entry["source"] == "doubtful" and "Submachine gun is charged twice" in entry["note"]


def test_a_compulsory_upgrade_is_in_each_mans_price(convert):
    grenades = c.entry("Grenades", c.rule("Tank Hunters"), *c.limits(1, 1))
    charge = c.modifier("increment", "points", 2, when="Grenades", scope="Militia")
    entry = entry_of(convert(c.squad("Militia", grenades, each=[charge])), "militia")
    assert (entry["cost"], entry["extra_man"]) == ({"regular": 60}, {"regular": 12})


def test_an_option_is_not_offered_to_a_quality_that_it_hides(convert):
    elite = c.entry("Elite", c.rule("Stubborn"), *c.limits(0, 1), cost=5)
    hidden = c.modifier("set", "hidden", "true", when="Elite", scope="Tank")
    tank = c.modify(c.vehicle("Tank", elite), "Regular", hidden)
    assert entry_of(convert(tank), "tank")["options"]["elite"]["regular"] == {"max": 0}


def test_what_depends_on_another_unit_is_named_and_not_priced(convert):
    shown = c.modifier("set", "hidden", "false", when="Rifle Squad")
    conversion = convert(c.vehicle("Tank", c.entry("Riders", shown, cost=15, hidden=True)))
    entry = entry_of(conversion, "tank")
    assert "options" not in entry
    assert entry["note"] == "Rivoli leaves out: Riders, which needs Rifle Squad."
    assert "Tank: Riders, which needs Rifle Squad" in reported(conversion)


def test_limits_that_no_rule_keeps_are_reported(convert):
    text = reported(
        convert(
            c.vehicle("Tank", *c.limits(0, 1, "roster")),
            c.squad("Guards", *c.limits(0, 1), listed_in=c.COMPULSORY),
            c.element("forceEntry", id="guns", name="Anti-Tank Gun Platoon"),
        )
    )
    assert "Tank: at most 1 in an army" in text
    assert "Guards: at most 1 of a platoon's compulsory units" in text
    assert "Anti-Tank Gun Platoon: Rivoli has no platoon of this kind" in text


def test_a_unit_that_rivoli_has_is_not_made_again(convert):
    panther = c.vehicle("Panzer V 'Panther'", prices=(284, 355, 426))
    conversion = convert(panther, name="Armies of Germany")
    slots = conversion.selectors.entries["german-reinforced-platoon"]["slots"]
    assert slots["tank"]["units"] == ["panther"]
    assert "units/4-armour.yaml" not in files_of(conversion)
