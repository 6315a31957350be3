import html
import re
from dataclasses import replace

import pytest
from django.template import engines
from django.utils.html import strip_tags

from armies.engine.force import Force, Platoon

from .forces import force, grand_palais, legal_zug, page_of, paris_units, roster_of, unit


def text_of(markup):
    return " ".join(html.unescape(strip_tags(markup)).split())


def stamp_of(page):
    return text_of(re.search(r'<span class="stamp.*?</span>', page)[0])


def named_everywhere(text):
    truck = unit("german-truck", "t", name=text, notes=text, price=1)
    platoon = Platoon("sicherung-zug", (truck, unit("panther", rides_in="t")), text, text)
    return Force("german", 1000, (platoon,), name=text, notes=text)


def test_the_total_is_just_the_number(rulebook):
    page = page_of(rulebook, force(unit("panther", price=1234)))
    assert re.search(r'id="roster-total">(.*?)<', page)[1] == "1234"


def test_ten_men_with_two_smgs_print_two(rulebook):
    squad = unit("luftwaffe-field-squad", men=10, options={"smg": 2})
    text = text_of(page_of(rulebook, force(squad)))
    assert "Inexperienced 10 men" in text and 'Morale 8 Damage 3+ Advance/Run 6"/12"' in text
    assert '8× Rifle 24" 1 - 2× Submachine gun Assault 12" 2 -' in text


@pytest.mark.parametrize(
    ("army", "stamp"),
    [
        (legal_zug(), "Legal"),
        (legal_zug(points=100), "Not legal"),
        (legal_zug(points=100, waived=("over-points",)), "Legal with house rules"),
        (legal_zug(unit("pak-36", price=10)), "Legal with house rules"),
    ],
)
def test_the_stamp_never_hides_a_house_rule(rulebook, army, stamp):
    assert stamp_of(page_of(rulebook, army)) == stamp


def test_problems_rulings_and_house_rules_are_printed(rulebook):
    army = legal_zug(unit("pak-36", price=10), points=100, attacker=True)
    roster, text = roster_of(rulebook, army), text_of(page_of(rulebook, army))
    assert f"{roster.problems[0].message} {roster.problems[0].source}; ruling R1" in text
    assert roster.rulings[0].reason in text
    assert "37mm PaK 36 is priced at 10 points, not the catalogue's 50." in text


def test_given_figures_and_emplacements_are_printed(rulebook):
    army = legal_zug(scenario="police-prefecture", emplacements={"trench": 3})
    text = text_of(page_of(rulebook, army)).lower()
    assert "supply truck" in text
    assert '3× trench 25 per 6" section' in text


def test_an_unchecked_price_is_marked_and_the_mark_explained(rulebook):
    text = text_of(page_of(rulebook, force(unit("pak-38"), unit("milice-squad", "u2"))))
    assert "75 points†" in text
    assert "35 points Attrition" in text
    assert "† 50mm PaK 38: Armies of Germany (2nd edition). Community data, not checked" in text


def test_accents_survive(rulebook):
    name = "Libération – Kübelwagen & Cœur"
    page = page_of(rulebook, named_everywhere(name))
    assert [text_of(tag) for tag in re.findall(r"<h\d>Lib.*?</h\d>", page)] == [name] * 3


def test_markup_in_names_and_notes_stays_text(rulebook):
    name = '"><script>alert(1)</script>'
    page = page_of(rulebook, named_everywhere(name))
    assert "<script>" not in page
    assert f"Rides in {name}" in text_of(page)


def test_a_view_can_add_its_own_actions_to_the_toolbar(rulebook):
    source = '{% extends "roster/page.html" %}{% block actions %}<a>Edit</a>{% endblock %}'
    template = engines["django"].from_string(source)
    page = template.render({"roster": roster_of(rulebook, grand_palais())})
    assert text_of(re.search(r'<div class="roster-toolbar.*?</div>', page, re.S)[0]) == "Print Edit"


@pytest.fixture(scope="module", params=["paris", pytest.param("all", marks=pytest.mark.slow)])
def unit_types(rulebook, request):
    return paris_units(rulebook) if request.param == "paris" else rulebook.unit_types


@pytest.fixture(scope="module")
def everything(rulebook, unit_types):
    """Each unit with every option at its limit, and again with too many of them for one man."""
    units = []
    too_many = {slug: 3 for each in paris_units(rulebook).values() for slug in each.options}
    too_many |= {rule.option.slug: 3 for rule in rulebook.general_rules if rule.option}
    for slug, unit_type in unit_types.items():
        options = {option.slug: option.max for option in unit_type.options.values()}
        units.append(unit(slug, slug, men=unit_type.max_men, options=options))
        if options:
            units.append(
                unit(slug, f"{slug}!", men=1, options=too_many | dict.fromkeys(options, 3))
            )
    return force(*units)


def test_every_unit_adds_up_and_has_weapons_or_says_why(rulebook, unit_types, everything):
    lines = roster_of(rulebook, everything).platoons[0].units
    assert len(lines) > len(unit_types)
    for line in lines:
        assert line.base_points + sum(option.points for option in line.options) == line.points
        assert bool(line.profile.weapons) != bool(line.profile.armed), line.id
        assert all(weapon.count > 0 for weapon in line.profile.weapons), line.id


def quality_with(unit_type, option):
    return next(q for q in (unit_type.default_quality, *unit_type.cost) if option.at(q).max)


def test_every_weapon_option_shows_its_weapon(rulebook):
    arming = [(e, o) for e in rulebook.unit_types.values() for o in e.options.values() if o.weapon]
    units = [
        unit(e.slug, f"{e.slug} {o.slug}", options={o.slug: 1}, quality=quality_with(e, o))
        for e, o in arming
    ]
    lines = roster_of(rulebook, force(*units)).platoons[0].units
    options = {f"{e.slug} {o.slug}": o for e, o in arming}
    assert len(lines) == len(options)
    for line in lines:
        names = [weapon.name for weapon in line.profile.weapons]
        assert rulebook.weapons[options[line.id].weapon].name in names, line.id


def test_every_unit_with_every_option_renders(rulebook, unit_types, everything):
    text = text_of(page_of(rulebook, everything))
    assert len(re.findall(r"Morale \d", text)) == len(everything.units)
    assert [unit_type.name for unit_type in unit_types.values() if unit_type.name not in text] == []
    assert not re.search(r"\bNone\b|\b0× |-\d+× ", text)


def test_every_side_of_every_scenario_renders(rulebook):
    for (scenario, side), terms in rulebook.terms.items():
        army = replace(legal_zug(), scenario=scenario, side=side)
        text = text_of(page_of(rulebook, army))
        assert terms.name in text
        assert all(given.name in text for given in terms.given)
