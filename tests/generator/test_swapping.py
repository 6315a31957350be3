"""Swapping one unit for another suggestion."""

import pytest

from armies.engine.collection import Collection, usage_of
from armies.engine.document import read_stored_force
from armies.engine.edits import EditError
from armies.engine.evaluate import evaluate
from armies.engine.force import Force
from armies.engine.generator import complete
from armies.engine.generator.swapping import swap
from armies.engine.generator.wishes import Wishes
from tests.notation import sicherung

CAR = sicherung("panhard-178 id=it")


def swapped(rulebook, document, wishes=None, replaceable=()):
    verdict = evaluate(rulebook, read_stored_force(document))
    return swap(verdict, "it", wishes or Wishes(), replaceable)


def slug_of(force, id="it"):
    return next(unit.slug for unit in force.units if unit.id == id)


def test_repeated_swaps_go_through_the_slot_and_come_round(rulebook):
    force, seen = read_stored_force(CAR), []
    slots = rulebook.platoon_rules(force, "sicherung-zug").slots.values()
    [slot] = (slot for slot in slots if "panhard-178" in slot.units)
    for _ in slot.units:
        force = swap(evaluate(rulebook, force), "it", Wishes()).force
        seen.append(slug_of(force))
    assert sorted(seen) == sorted(slot.units)
    assert seen[-1] == "panhard-178"


def test_it_keeps_to_the_collection_and_says_when_that_has_nothing(rulebook):
    other = slug_of(swapped(rulebook, CAR).force)
    owned = Wishes(collection=Collection(models={other: 1}))
    assert slug_of(swapped(rulebook, CAR, owned).force) == other
    with pytest.raises(EditError, match="Your collection has nothing left"):
        swapped(rulebook, CAR, Wishes(collection=Collection(models={"panhard-178": 1})))


def test_it_says_when_the_rest_are_excluded_or_too_dear(rulebook):
    with pytest.raises(EditError, match="is excluded"):
        swapped(rulebook, CAR, Wishes(excluded=frozenset(rulebook.unit_types)))
    with pytest.raises(EditError, match="costs more than 5 points"):
        swapped(rulebook, sicherung("panhard-178 id=it price=5", points=155))


@pytest.mark.parametrize(
    ("replaceable", "notes"),
    [
        ((), ("It goes on foot.", "Kettenkrad is left empty.")),
        (("car",), ("Removes Kettenkrad, which it rode in.", "Adds SdKfz 7 for it.")),
    ],
)
def test_a_unit_that_outgrows_its_ride_leaves_it_and_the_notes_say_so(rulebook, replaceable, notes):
    document = sicherung("pak-36 id=it in=car", "kettenkrad id=car")
    others = rulebook.unit_types.keys() - {"pak-40", "sdkfz-7"}
    edited = swapped(rulebook, document, Wishes(excluded=frozenset(others)), replaceable)
    assert evaluate(rulebook, edited.force).legal
    assert edited.notes == notes


@pytest.mark.slow
@pytest.mark.parametrize("style", ["historical", "armour"])
def test_no_swap_harms_a_generated_force(rulebook, style):
    swaps = 0
    for scenario, side in rulebook.terms:
        before = complete(rulebook, Force(side, 1000, scenario=scenario), 1, style).verdict
        resolved = before.resolved
        shelf = Collection(models=dict.fromkeys(list(rulebook.unit_types)[::2], 1))
        shelf = shelf.plus(usage_of(shelf, resolved).to_borrow)
        for collection in (None, shelf):
            wishes = Wishes.of(resolved.terms, style, collection)
            for id, old in resolved.units.items():
                try:
                    edited = swap(before, id, wishes, resolved.units)
                except EditError:
                    continue
                swaps, after = swaps + 1, evaluate(rulebook, edited.force)
                new = after.resolved.units[id].unit
                assert after.legal
                assert new.slug not in {old.unit.slug, *wishes.excluded}
                assert not (collection and usage_of(collection, after.resolved).to_borrow)
                gone = [u.id for u in resolved.force.units if u not in edited.force.units]
                assert set(gone) <= {id, old.unit.rides_in}
                if len(gone) > 1 or new.rides_in != old.unit.rides_in:
                    assert edited.notes
    assert swaps > 100
