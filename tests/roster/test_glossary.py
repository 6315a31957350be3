from dataclasses import replace

import pytest

from armies.engine.catalogue import SpecialRule
from armies.roster.glossary import named_only, summaries
from scenarios.reference import index_of

from .forces import ffi, force, legal_zug, roster_of, unit


@pytest.fixture
def names(rulebook):
    def names(force):
        roster = roster_of(rulebook, force)
        named = [name for book in roster.named_rules for name in book.names]
        return [rule.name for rule in roster.special_rules] + named

    return names


def test_a_unit_brings_its_own_rules_and_its_weapons_and_no_others(names):
    added = set(names(force(unit("sdkfz-222")))) - set(names(force()))
    assert added == {"Recce", "Flak", 'HE (1")'}


def test_a_rule_that_two_units_share_is_printed_once(names):
    assert names(legal_zug()).count("Initiative Training") == 1


def test_buzz_saw_is_left_out_of_a_force_without_machine_guns(names):
    assert "Hitler's Buzz Saw" not in names(legal_zug(scenario="grand-palais"))
    assert "Hitler's Buzz Saw" in names(legal_zug(unit("german-mmg-team")))


def test_a_scenario_brings_its_sides_rules(names):
    assert "Incendiary Shells" in names(legal_zug(scenario="grand-palais"))
    assert "Incendiary Shells" not in names(legal_zug())


def test_an_emplacement_brings_its_rules(names):
    assert "Barbed Wire" in names(replace(legal_zug(), emplacements={"tight-wire": 1}))
    assert "Barbed Wire" not in names(legal_zug())


def test_given_figures_bring_their_rules(names):
    assert {"Circus Animals", "Conflicting Loyalties"} <= set(names(ffi(scenario="grand-palais")))


def test_only_the_supplements_minefields_are_left_to_look_up(rulebook):
    rules = index_of(rulebook)["rules"].values()
    (book,) = named_only(rulebook.special_rules[each.slug] for each in rules if each.in_supplement)
    assert (book.names, book.source) == (("Minefields",), "Liberation of Paris, scenario 6")


def test_an_officers_possible_weapons_bring_their_rules(names):
    assert "Assault" in names(force(unit("german-second-lieutenant")))


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_blank_line_parts_a_summarys_paragraphs(end):
    rule = SpecialRule("mud", "Mud", "terrain", f"Roll{end}a die.{end}{end}Then stop.", "A book")
    assert summaries([rule])[0].paragraphs == ("Roll a die.", "Then stop.")
