"""An entry that an admin edited under an earlier release gets what this one added, once."""

from importlib import import_module

import pytest
from django.core.exceptions import ValidationError

from armies.catalogue import current_rulebook
from armies.models import Edition, GeneralRule, Ruling, SpecialRule, Terms, Unit
from scenarios.loading import load_catalogue

ADDITIONS = import_module("armies.migrations.0015_rolled_figures").ADDITIONS


def edit(model, slug, **values):
    model.objects.filter(pk=slug).update(edited=True, **values)
    return model.objects.get(pk=slug)


@pytest.mark.slow
def test_edited_entries_keep_their_edits_and_get_the_additions(db):
    no_command = dict.fromkeys(["command_bonus", "command_range", "command_orders"])
    edit(Unit, "german-captain", cost_regular=99, **no_command).may_carry.clear()
    edit(SpecialRule, "slow", name="Crawling", summary="", advance=None, run=None, fact_sources=[])
    edit(SpecialRule, "recce", summary="Our own words.", short_summary="", fact_sources=[])
    edit(SpecialRule, "rubble", name="Ruins", short_summary="")
    edit(Terms, "around-the-barricades-german").rulings.clear()
    Edition.objects.update(additions=ADDITIONS)
    load_catalogue(force=True)

    rulebook = current_rulebook()
    captain, rules = rulebook.unit_types["german-captain"], rulebook.special_rules
    assert (captain.cost["regular"], captain.command_bonus, len(captain.may_carry)) == (99, 3, 4)
    assert captain.changes == ("cost_regular",)
    slow = rules["slow"]
    assert (slow.name, slow.run, slow.origin) == ("Crawling", 12, "shipped")
    assert slow.reminder and slow.fact_sources
    assert rules["recce"].reminder == "Our own words." and not rules["recce"].fact_sources
    assert rules["rubble"].short_summary
    frozen = rulebook.terms["around-the-barricades", "german"]
    assert (frozen.special_rules, frozen.rulings) == (("street-fighting",), ("r32",))

    edit(SpecialRule, "slow", run=None)
    load_catalogue(force=True)
    assert SpecialRule.objects.get(pk="slow").run is None


def cited(rulebook):
    return {slug for rule in rulebook.general_rules for slug in rule.rulings}


@pytest.mark.slow
def test_an_admins_ruling_keeps_a_number_that_this_release_also_uses(db):
    GeneralRule.rulings.through.objects.filter(ruling="r31").delete()
    Ruling.objects.filter(pk="r31").update(shipped=False, pack="local", title="No flamethrowers")
    for _ in range(2):
        load_catalogue(force=True)
        rulebook = current_rulebook()
        assert rulebook.rulings["r31"].title == "No flamethrowers"
        assert cited(rulebook) & {"r31", "r31a"} == {"r31a"} <= rulebook.rulings.keys()


@pytest.mark.parametrize(
    ("values", "field"),
    [
        ({"he_template": 2, "he_pen": 2, "he_pins": "D3"}, "he_hits"),
        ({"command_bonus": 1}, "command_range"),
        ({"short_summary": "Short."}, "summary"),
    ],
)
def test_half_a_set_of_figures_is_refused(values, field):
    with pytest.raises(ValidationError) as refused:
        SpecialRule(**values).clean()
    assert list(refused.value.message_dict) == [field]
