"""The builder offers the sides and settings that the catalogue has, however many there are."""

from dataclasses import replace

import pytest

from armies.builder.screen import Screen
from armies.forms import StartForm
from tests.notation import document

SCENARIO = "grand-palais"


@pytest.fixture
def three_sides(rulebook):
    """The British take the place of the French in one scenario."""
    sides = {slug: rulebook.sides[slug] for slug in ("german", "french", "british")}
    terms = {key: each for key, each in rulebook.terms.items() if each.side in sides}
    terms[SCENARIO, "british"] = replace(terms.pop((SCENARIO, "french")), side="british")
    return replace(rulebook, terms=terms, sides=sides)


def settings_panel(player, rulebook, **keys):
    return (
        Screen(rulebook, player.save(document(**keys)), "settings").page.root.parts["panel"].context
    )


@pytest.mark.parametrize(
    ("scenario", "offered"),
    [
        (None, {"German", "French", "British"}),
        (SCENARIO, {"German", "British"}),
        ("hotel-meurice", {"German", "French"}),
        ("removed", {"German", "French", "British"}),
    ],
)
def test_the_settings_offer_the_sides_of_the_scenario(player, three_sides, scenario, offered):
    sides = settings_panel(player, three_sides, scenario=scenario)["sides"]
    assert {side.name for side in sides} == offered


def test_the_settings_offer_the_scenarios_of_the_side(player, three_sides):
    scenarios = settings_panel(player, three_sides, side="british")["scenarios"]
    assert [slug for slug, _ in scenarios] == [None, SCENARIO]


def test_the_start_form_asks_for_a_setting_only_if_the_catalogue_has_any(rulebook):
    terms = rulebook.terms[None, "german"]
    assert dict(StartForm(rulebook, terms).fields["setting"].choices) == rulebook.settings
    assert "setting" not in StartForm(replace(rulebook, settings={}), terms).fields
