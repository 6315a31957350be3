"""The preview puts any line right."""

import pytest
from django.conf import settings

from armies.engine.force import Unit
from armies.models import SavedForce
from armies.services import rates
from tests.battlescribe.rosters import PATROL, as_xml
from tests.players import Player

from .preview import Page

pytestmark = pytest.mark.django_db

LIST = "HQ\n2nd Lt\nHeer squad, 6 men, NCO SMG\nMilice"
SQUAD = Unit("u2", "heer-infantry-squad", None, 6, {"nco-smg": 1})


@pytest.fixture
def page():
    return Page(Player(), LIST)


def test_every_part_of_an_exact_line_is_corrected_and_saved(page):
    page.correct("Heer", line_unit="heer-grenadier-squad", line_copies=2, line_quality="veteran")
    page.correct("Heer", line_men=9, line_option_nco_smg=None, line_option_lmg=1).post("save")
    assert SavedForce.objects.get().force.units[1:3] == [
        Unit(id, "heer-grenadier-squad", "veteran", 9, {"lmg": 1}) for id in ("u2", "u3")
    ]


def test_a_line_that_is_opened_and_closed_is_not_corrected(page):
    assert page.correct("Heer").line("Heer").undos == []


@pytest.mark.parametrize(
    ("part", "change"),
    [
        ("unit", {"line_unit": "unlisted"}),
        ("copies", {"line_copies": 3}),
        ("quality", {"line_quality": "veteran"}),
        ("men", {"line_men": 10}),
        ("options", {"line_option_nco_smg": None}),
    ],
)
def test_each_correction_is_undone(page, part, change):
    before = page.force
    assert page.press("open", "Heer").post(**change).force != before
    assert page.press("undo", "Heer", part).force == before


def test_an_option_that_the_unit_cannot_have_is_offered_for_removal(client):
    page = Page(client, "Milice, bicycles, LMG").press("open", "Milice")
    page.post(line_unit="german-medic")
    assert "Not an option for this unit" in page.response.text
    assert "lmg" not in page.post(line_option_lmg=None).force.units[0].options


def test_a_line_that_is_left_out_keeps_its_place_and_its_corrections(page):
    page.press("open", "Heer").press("leave-out", "Heer", line_men=7)
    assert [bool(line.unit) for line in page.preview.platoons[0].lines] == [True, False, True]
    assert page.press("put-back", "Heer").force.units[1].men == 7


def test_a_skipped_line_is_made_a_unit_and_skipped_again(page):
    page.press("open", "HQ").post(line_unit="german-captain")
    assert page.force.units[0].slug == "german-captain"
    assert len(page.press("undo", "HQ", "unit").preview.skipped) == 1


def test_the_released_unit_field_becomes_a_correction(page):
    assert page.post(unit_3="german-captain").post().force.units[2].slug == "german-captain"


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("copies", "two", "whole number from 1 to 500"),
        ("copies", "0", "whole number from 1 to 500"),
        ("copies", "500", "500 units"),
        ("unit", "hetzer", "no such unit"),
    ],
)
def test_a_bad_value_is_refused_at_its_field_and_nothing_is_lost(page, field, value, cause):
    page.correct("Milice", line_men=7).press("open", "Heer")
    page.post("save", line_men=10, **{f"line_{field}": value})
    assert page.response.status_code == 400
    assert cause in page.preview.editor.controls[field].error
    page.post("save", line_copies=1, line_unit=SQUAD.slug)
    assert [unit.men for unit in SavedForce.objects.get().force.units[1:]] == [10, 7]


def test_an_edit_keeps_the_corrections_on_unchanged_lines_and_names_the_others(page):
    page.correct("Heer", line_men=10).correct("Milice", line_men=7)
    page.edit("Medic\nMilice\nHeer squad, 6 men")
    assert [unit.men for unit in page.force.units] == [None, 7, 6]
    assert page.response.context["form"].state.dropped == ["Heer squad, 6 men, NCO SMG"]
    assert "was dropped" in page.response.text
    assert "was dropped" not in page.edit("Milice").response.text


@pytest.mark.parametrize("refused", ["<roster>", "qqq zzz", ""])
def test_every_choice_outlasts_an_edit_that_is_refused_and_then_mended(client, refused):
    text = "2nd Lt - 60pts\nHeer squad"
    page = Page(client, text).correct("Heer", line_men=10)
    before = page.post(selector_0="normandy-1944", points=321, keep_prices="on").force
    assert page.edit(refused).response.status_code == 400
    assert page.post(text=text).force == before
    assert (before.platoons[0].selector, before.units[0].price) == ("normandy-1944", 60)


def test_a_selector_follows_its_platoon(client):
    second = "2nd platoon\n1st Lt\nHeer squad, 9 men"
    page = Page(client, f"1st platoon\n2nd Lt\nMilice\n{second}").post(selector_1="normandy-1944")
    [platoon] = page.edit(second).preview.platoons
    assert (platoon.report.selector, platoon.report.origin) == ("normandy-1944", "chosen")


def test_the_same_preview_is_saved_once_unless_it_is_changed_or_deleted(page):
    shown = page.response

    def save(**changes):
        page.response = shown
        return page.post("save", **changes).response.url

    first = save()
    assert save() == first != save(points=321)
    SavedForce.objects.update(deleted="2020-01-01T00:00Z")
    assert save() == save() != first
    Page(page.client, LIST).post("save")
    assert SavedForce.objects.count() == 4


def test_two_previews_do_not_mix(page):
    other = Page(page.client, LIST).correct("Heer", line_men=10)
    assert (page.post().force.units[1], other.force.units[1].men) == (SQUAD, 10)


def test_corrections_are_not_counted_as_imports(page, monkeypatch):
    spent = []
    monkeypatch.setattr(rates, "spend", lambda request, limit: spent.append(limit))
    page.correct("Heer", line_men=10)
    assert spent == [rates.CORRECTING] * 2


def test_a_damaged_state_is_refused(page):
    assert "damaged on its way back" in page.post(state="x").response.text


def test_what_is_to_check_is_counted_and_the_lists_prices_give_its_total(client):
    page = Page(client, "2nd Lt - 60pts\nHeer squad - 50pts\nTotal: 110")
    assert [line.report.line for line in page.preview.to_check] == [1]
    assert "total is <b>110</b>, and Rivoli’s is <b>100</b>" in page.response.text
    assert '<b id="points">110</b>' in page.post(keep_prices="on").response.text


@pytest.mark.slow
def test_the_longest_list_posts_few_fields(client):
    page = Page(client, "Heer squad, cake\n" * 499).press("open", "Heer")
    assert len(page.fields) < settings.DATA_UPLOAD_MAX_NUMBER_FIELDS / 10


def test_any_line_of_a_roster_is_left_out_and_put_back(client):
    page = Page(client, as_xml(PATROL).decode())
    before = page.force
    for id in [line.id for line in page.lines if line.unit]:
        assert len(page.post(f"open {id}").post(f"leave-out {id}").force.units) < len(before.units)
        assert page.post(f"put-back {id}").force == before


@pytest.mark.parametrize(("edited", "men"), [(0, [None, 9]), (1, [None, None])])
def test_a_correction_stays_with_its_own_of_two_lines_that_are_alike(client, edited, men):
    lines = ["Heer squad", "Heer squad"]
    page = Page(client, "\n".join(lines))
    second = page.lines[1].id
    page.post(f"open {second}").post(f"close {second}", line_men="9")
    lines[edited] = "Heer squad, LMG"
    assert [unit.men for unit in page.edit("\n".join(lines)).force.units] == men


def test_a_correction_does_not_pass_to_a_line_that_was_like_its_own(client):
    page = Page(client, "Heer squad\nHeer squad").correct("Heer squad", line_men="9")
    assert [unit.men for unit in page.edit("Milice\nHeer squad").force.units] == [None, None]
