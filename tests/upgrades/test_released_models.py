"""The models, called as a program written against release 1.0.0 calls them."""

import pytest
from django.db.models import F, Q

from armies.engine.force import Force
from armies.models import Owner, SavedForce, Selector, Step, Terms, Unit
from armies.services import forces
from scenarios.models import Game, Objective, Scenario
from tests.pseudo_locale import accented, pseudo_language

pytestmark = pytest.mark.django_db


def new_terms(scenario, side):
    return Terms.objects.create(
        slug=f"{scenario}-{side}", scenario=scenario, side=side, name="Mine", source="House rules"
    )


def test_a_scenarios_sides_are_fetched_with_it(django_assert_num_queries):
    for scenarios, queries in (
        (Scenario.objects.select_related("german", "french"), 1),
        (Scenario.objects.prefetch_related("german", "french"), 3),
        (Scenario.objects.select_related("german", "french").prefetch_related("rules_french"), 2),
    ):
        with django_assert_num_queries(queries):
            assert {(s.german.side, s.french.side) for s in scenarios} == {("german", "french")}


def test_queries_name_a_scenarios_sides():
    everything = list(Scenario.objects.all())
    attacks = [s for s in everything if s.attacker == "german"]
    assert list(Scenario.objects.filter(german__bonus__gt=0)) == attacks != []
    assert list(Scenario.objects.exclude(Q(german__bonus__lte=F("french__bonus")))) == attacks
    assert Scenario.objects.order_by("-german__bonus")[0] in attacks
    assert list(Scenario.objects.values("french_id")) == [
        {"french_id": f"{s.slug}-french"} for s in everything
    ]
    assert set(Objective.objects.filter(scenario__german__bonus=0)) == set(
        Objective.objects.exclude(scenario__in=attacks)
    )


def test_a_scenario_is_made_and_changed_by_its_sides():
    german, french, other = (
        new_terms("mine", "german"),
        new_terms("mine", "french"),
        new_terms("other", "german"),
    )
    scenario = Scenario.objects.create(
        slug="mine", number=99, name="Mine", date="1944-08-21", german=german, french=french
    )
    scenario.rules_german.add("green")
    assert scenario in Scenario.objects.filter(rules_german__slug="green")
    assert scenario not in Scenario.objects.filter(rules_french__slug="green")

    scenario.german = other
    scenario.save(update_fields=["german"])
    assert Scenario.objects.get(german=other).sides == (other, french)
    Scenario.objects.filter(french_id=french.pk).update(german=german)
    scenario.refresh_from_db(fields=["german"])
    assert scenario.sides == (german, french)


def test_a_steps_summary_is_text():
    saved = forces.create(Owner.objects.create(), Force("german", 500))
    started = saved.steps.get()
    assert started.summary == str(started) == "Started"
    started.save()
    with pseudo_language():
        assert saved.steps.get().summary == accented("Started")

    started.summary = "Began"
    started.save(update_fields=["summary"])
    made = Step.objects.create(force=saved, position=1, document={}, summary="Gave {up}")
    assert [step.summary for step in saved.steps.order_by("position")] == ["Began", "Gave {up}"]
    assert Step.objects.get(summary="Gave {up}") == made


def test_other_rows_need_no_new_field():
    owner = Owner.objects.create()
    rows = [
        SavedForce.objects.create(owner=owner, document={"name": "Mine"}, seen={}),
        Game.objects.create(owner=owner, scenario="grand-palais", points=500, document={}),
        Unit.objects.create(slug="mine", name="Mine", army="ffi", kind="team", cost_regular=1),
        Selector.objects.create(slug="mine", name="Mine", side="german", source="House rules"),
    ]
    assert [str(type(row).objects.get(pk=row.pk)) for row in rows] == [
        "Mine",
        "grand-palais, 500 points",
        "Mine (FFI)",
        "Mine",
    ]
