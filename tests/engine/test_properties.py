import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, strategies as st

from armies.engine.document import (
    DocumentError,
    decode_json,
    read_force,
    read_stored_force,
    write_force,
)
from armies.engine.evaluate import evaluate
from armies.engine.vocabulary import Code
from tests.strategies import documents, forces, json_values, seeded

pytestmark = pytest.mark.slow


def regardless_of_order(verdict):
    figures = verdict.as_json()
    figures["units"] = {unit["id"]: unit for unit in figures["units"]}
    figures["house_rule_notes"].sort()
    for key in ("problems", "waived", "hints"):
        figures[key] = Counter(json.dumps(p | {"units": sorted(p["units"])}) for p in figures[key])
    return figures


@seeded
@given(st.data())
def test_reordering_units_and_their_options_changes_nothing(rulebook, data):
    def shuffled(platoon):
        units = data.draw(st.permutations(platoon.units))
        units = [replace(unit, options=dict(reversed(unit.options.items()))) for unit in units]
        return replace(platoon, units=tuple(units))

    force = data.draw(forces(rulebook))
    reordered = replace(force, platoons=tuple(map(shuffled, force.platoons)))
    before, after = evaluate(rulebook, force), evaluate(rulebook, reordered)
    assert regardless_of_order(after) == regardless_of_order(before)


@seeded
@given(st.data())
def test_the_total_is_each_unit_priced_alone_plus_the_emplacements(rulebook, data):
    force = data.draw(forces(rulebook))
    alone = {}
    for platoon in force.platoons:
        for unit in platoon.units:
            only = replace(platoon, units=(replace(unit, rides_in=None),))
            alone[unit.id] = evaluate(rulebook, replace(force, platoons=(only,), emplacements={}))
    emplacements = sum(
        rulebook.emplacements[slug].cost * n for slug, n in force.emplacements.items()
    )
    verdict = evaluate(rulebook, force).as_json()
    assert {u["id"]: u["points"] for u in verdict["units"]} == {
        id: part.points for id, part in alone.items()
    }
    assert verdict["points"] == sum(part.points for part in alone.values()) + emplacements


@seeded
@given(st.data())
def test_any_well_formed_document_gets_problems_that_point_at_its_own_parts(rulebook, data):
    force = data.draw(forces(rulebook))
    verdict = evaluate(rulebook, force)
    json.dumps(verdict.as_json(), ensure_ascii=False, allow_nan=False).encode()
    for problem in (*verdict.problems, *verdict.waived, *verdict.hints):
        assert problem.message.endswith(".")
        assert problem.source
        assert problem.platoon in (None, *range(len(force.platoons)))
        assert set(problem.units) <= {unit.id for unit in force.units}
        assert set(problem.rulings) <= set(rulebook.rulings)
    assert len(set(verdict.problems)) == len(verdict.problems)


@seeded
@given(st.data())
def test_waiving_moves_problems_and_loses_none(rulebook, data):
    force = data.draw(forces(rulebook, house_rules=False))
    plain, waived = evaluate(rulebook, force), evaluate(rulebook, replace(force, waived=(*Code,)))
    assert (waived.problems, waived.waived) == ((), plain.problems)


@seeded
@given(st.data())
def test_a_written_force_reads_back_equal(rulebook, data):
    force = data.draw(forces(rulebook))
    written = decode_json(json.dumps(write_force(force), ensure_ascii=False).encode())
    assert read_force(rulebook, written) == read_stored_force(written) == force


@seeded
@given(st.data())
def test_any_value_in_any_place_gets_a_verdict_or_a_printable_refusal(rulebook, data):
    document = data.draw(documents(rulebook))
    units = [unit for platoon in document["platoons"] for unit in platoon["units"]]
    part = data.draw(st.sampled_from([document, *document["platoons"], *units]))
    part[data.draw(st.sampled_from(list(part)))] = data.draw(json_values)
    try:
        evaluate(rulebook, read_force(rulebook, document))
    except DocumentError as error:
        assert all(fault.path and str(fault).isprintable() for fault in error.faults)
