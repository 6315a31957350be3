import pytest
from django.db import transaction

from armies.catalogue import CatalogueError, current, current_rulebook
from armies.catalogue.freezing import freeze
from armies.models import Edition, GeneralRule, Unit

pytestmark = pytest.mark.django_db


def reprice_the_panther(points):
    panther = Unit.objects.get(pk="panther")
    panther.cost_regular = points
    panther.save()


def panther_price():
    return current_rulebook().unit_types["panther"].cost["regular"]


def test_an_unchanged_catalogue_costs_one_query(django_assert_num_queries):
    first = current_rulebook()
    with django_assert_num_queries(1):
        assert current_rulebook() is first


def test_freezing_takes_one_query_for_each_table(django_assert_num_queries):
    with django_assert_num_queries(59):
        freeze("any")


def test_the_edition_is_the_stored_stamp():
    assert current_rulebook().edition == Edition.objects.get().stamp


def test_a_saved_row_reaches_the_rulebook():
    assert panther_price() == 355
    reprice_the_panther(400)
    assert panther_price() == 400


def test_a_new_link_reaches_the_rulebook():
    current_rulebook()
    Unit.objects.get(pk="panther").special_rules.add("slow")
    assert current_rulebook().unit_types["panther"].special_rules == (
        "heavy-frontal-armour",
        "slow",
    )


def test_a_bulk_delete_reaches_the_rulebook():
    assert current_rulebook().general_rules
    GeneralRule.objects.all().delete()
    assert current_rulebook().general_rules == ()


def test_a_rolled_back_change_leaves_the_rulebook():
    with transaction.atomic():
        reprice_the_panther(400)
        assert panther_price() == 400
        transaction.set_rollback(True)
    assert panther_price() == 355


def test_a_change_during_freezing_is_not_missed(monkeypatch):
    def freeze_and_be_overtaken(edition):
        monkeypatch.undo()
        stale = freeze(edition)
        reprice_the_panther(500)
        return stale

    reprice_the_panther(400)
    monkeypatch.setattr(current, "freeze", freeze_and_be_overtaken)
    assert panther_price() == 500


def test_an_empty_database_says_how_to_load_it():
    Edition.objects.all().delete()
    with pytest.raises(CatalogueError, match="load_catalogue"):
        current_rulebook()
