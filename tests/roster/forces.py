"""Small forces for the roster's tests."""

from django.template.loader import render_to_string

from armies.engine.evaluate import evaluate
from armies.engine.fact_sources import FACT_SOURCES
from armies.engine.force import Force, Platoon, Unit
from armies.roster import build_roster
from scenarios.reference.books import SUPPLEMENT, books_of_units
from tests.pseudo_locale import plain_words

# A weapon's figures are data, which the pseudo-locale leaves alone.
WEAPON_FIGURES = {"HE", "mounted"}
SOURCE_TITLES = plain_words(" ".join(f"{s.key} {s.name}" for s in FACT_SOURCES.values()))
# The PDF's M shares its glyph with Ḿ, so "SIM" reads back as "SIḾ".
SOURCE_TITLES.add("SI")


def unit(slug, id="u1", **choices):
    return Unit(id, slug, **choices)


def force(*units, selector="sicherung-zug", side="german", points=1000, **choices):
    return Force(side, points, (Platoon(selector, units),), **choices)


def french(*units, selector="free-french-infantry", **choices):
    return force(*units, selector=selector, side="french", **choices)


def army(side, *units, platoon="reinforced-platoon", **choices):
    """From an army book."""
    return force(*units, selector=f"{side}-{platoon}", side=side, **choices)


def paris_units(rulebook):
    books = books_of_units(rulebook)
    return {slug: each for slug, each in rulebook.unit_types.items() if SUPPLEMENT in books[slug]}


def ffi(*units, **choices):
    return french(*units, selector="liberation-1942-45", **choices)


def legal_zug(*more, **choices):
    """150 points, before whatever is added."""
    squads = [unit("heer-infantry-squad", id) for id in ("s1", "s2")]
    return force(unit("german-second-lieutenant", "lt"), *squads, *more, **choices)


def grand_palais():
    """A legal German force of 14 units and over 1,000 points."""
    kit = {"nco-smg": 1, "lmg": 1, "panzerfaust": 1}
    zug = (
        unit("german-first-lieutenant", "lt", men=3, rides_in="car"),
        unit("german-medic", "medic"),
        unit("heer-infantry-squad", "s1", men=10, options=kit, rides_in="truck"),
        unit("heer-infantry-squad", "s2", men=10, options=kit),
        unit("milice-squad", "s3", men=8, options={"nco-smg": 1}),
        unit("german-mmg-team", "mmg"),
        unit("german-medium-mortar", "mortar", options={"spotter": 1}),
        unit("pak-36", "pak", rides_in="tow"),
        unit("sdkfz-222", "scout"),
        unit("german-truck", "truck"),
        unit("german-car", "car"),
        unit("kettenkrad", "tow"),
    )
    tanks = (
        unit("panzer-35r", "t1", options={"sa38-gun": 1, "command-vehicle": 1}),
        unit("char-b1", "t2", quality="inexperienced"),
    )
    platoons = (Platoon("sicherung-zug", zug), Platoon("panzer-kompanie-paris", tanks))
    return Force("german", 1000, platoons, scenario="grand-palais", name="Kampfgruppe Palais")


def roster_of(rulebook, force):
    return build_roster(evaluate(rulebook, force))


def page_of(rulebook, force):
    return render_to_string("roster/page.html", {"roster": roster_of(rulebook, force)})
