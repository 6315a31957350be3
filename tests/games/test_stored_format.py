"""A started game follows from what it stored, whatever becomes of the catalogue."""

import gzip
import json
import re
import sqlite3
from contextlib import closing
from dataclasses import fields, replace
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from armies.engine.document import read_force
from armies.engine.evaluate import evaluate
from armies.engine.vocabulary import Code
from armies.models import Unit
from scenarios.briefing import game_rules
from scenarios.games.core.excerpt import (
    RULE_PROFILE_FIELDS,
    STORED_FIELDS,
    UNIT_PROFILE_FIELDS,
    read_excerpt,
    write_excerpt,
)
from scenarios.games.core.units import units_of
from scenarios.games.forces import GameForce
from scenarios.models import FrozenCatalogue, Game, Objective
from scenarios.objectives import GameRules
from tests.roster.pdfs import text_of
from tests.upgrades.release import RELEASED

from .conftest import EXAMPLES, example

RELEASE = RELEASED / "1.0.0"
# No verdict or roster reads these.
NOT_STORED = {"aliases", "model", "listed", "colour", "dark_colour", "armies", "army_aliases"}
NOT_STORED |= {"army_catalogues", "number", "terrain_rules", "preferences", "historical"}
# A unit's card takes these from today's catalogue.
NOT_STORED |= {"morale_per_pin", "morale_last_man", "resists_rout", "one_shot"}
# An offer works it out from the unit's weapons.
NOT_STORED |= {"had_by"}
# A game is stored in English, and read with today's translations.
NOT_STORED |= {"dictionary", "dictionaries", "original"}


def test_each_field_of_the_catalogue_is_stored_or_known_not_to_be():
    for kind, names in STORED_FIELDS.items():
        declared = {field.name for field in fields(kind) if field.init}
        assert set(names.split()) <= declared, kind
        assert declared - set(names.split()) <= NOT_STORED, kind


def with_everything_waived(force, donor):
    """It has the units and options of another force too, and overlooks all that is wrong."""
    first, *others = force.platoons
    taken = {slug: 1 for unit in donor.platoons[0].units for slug in unit.options}
    strangers = [replace(u, id=f"x{u.id}", rides_in=None) for u in donor.platoons[0].units]
    units = (replace(first.units[0], options=taken, price=7), *first.units[1:], *strangers)
    platoons = (replace(first, units=units), *others)
    return replace(force, platoons=platoons, waived=tuple(map(str, Code)))


def test_an_excerpt_gives_the_same_verdict_roster_and_units_as_the_catalogue(rulebook):
    paths = sorted(EXAMPLES.glob("?-*.json"))
    forces = [read_force(rulebook, json.loads(path.read_bytes())) for path in paths]
    assert len(forces) >= 14
    forces += [with_everything_waived(force, forces[n - 3]) for n, force in enumerate(forces)]
    for force in forces:
        excerpt = read_excerpt(json.loads(json.dumps(write_excerpt(rulebook, [force]))))
        assert GameForce.of(evaluate(excerpt, force)) == GameForce.of(evaluate(rulebook, force))


@pytest.mark.slow
def test_an_excerpt_words_a_waived_option_as_the_catalogue_does(rulebook):
    force = read_force(rulebook, example("grand-palais", "german"))
    for slug, unit_type in rulebook.unit_types.items():
        for option in (o for o in unit_type.options.values() if o.requires or o.group or o.takes):
            unit = replace(force.platoons[0].units[0], slug=slug, options={option.slug: 30})
            platoon = replace(force.platoons[0], units=(replace(unit, rides_in=None),))
            odd = replace(force, platoons=(platoon,), waived=tuple(map(str, Code)))
            excerpt = read_excerpt(write_excerpt(rulebook, [odd]))
            assert evaluate(excerpt, odd).as_json() == evaluate(rulebook, odd).as_json()


def test_an_excerpt_from_before_the_profiles_takes_todays(rulebook):
    def without_profiles(stored):
        if isinstance(stored, dict):
            kept = {k: without_profiles(v) for k, v in stored.items() if k not in added}
            return kept | {"summary": ""} if "fact_sources" in stored else kept
        if isinstance(stored, list):
            return [without_profiles(item) for item in stored if item != "street-fighting"]
        return stored

    added = f"has_profiles {UNIT_PROFILE_FIELDS} {RULE_PROFILE_FIELDS}".split()
    force = read_force(rulebook, example("hotel-meurice", "german"))
    stored = write_excerpt(rulebook, [force])
    for name in ("special_rules", "weapons"):
        stored[name] = [
            pair for pair in stored[name] if pair[0] not in ("street-fighting", "pistol")
        ]
    excerpt = read_excerpt(without_profiles(stored), lambda: rulebook)
    assert GameForce.of(evaluate(excerpt, force)) == GameForce.of(evaluate(rulebook, force))


def change_the_catalogue():
    for unit in Unit.objects.filter(kind__in=["officer", "tank"]):
        unit.name, unit.cost_regular = "Changed", unit.cost_regular and unit.cost_regular + 500
        unit.save()
    Objective.objects.all().delete()


def test_a_game_first_read_after_a_catalogue_change_is_as_it_started(set_up):
    game = set_up("hotel-meurice")
    for side in ("german", "french"):
        game.attach(side)
    before = game.now["sides"]
    game.german.post("/api/v1/play/start/")
    stored = Game.objects.get().document
    # As another process would find it, with nothing cached.
    stored["start"]["time"] = "another"
    Game.objects.update(document=stored)
    change_the_catalogue()
    for unit in (unit for side in before.values() for unit in side["units"]):
        del unit["card"]
    assert holds(game.now["sides"], before)
    written = json.dumps([stored, FrozenCatalogue.objects.get().excerpt])
    assert not re.search(r"As agreed|Legal|Regular, \d|Community data, not", written)


def test_a_later_engine_does_not_change_a_score(set_up, monkeypatch):
    game = set_up("hotel-meurice").start()
    game.mark("unit", side="french", unit="u1", fate="destroyed")
    before = game.totals, game.dice
    stored = Game.objects.get().document
    stored["start"]["time"] = "another"
    Game.objects.update(document=stored)
    monkeypatch.setattr(
        "scenarios.games.forces.units_of",
        lambda resolved: (replace(unit, attrition=99, dice=2) for unit in units_of(resolved)),
    )
    assert (game.totals, game.dice) == before


def test_units_are_listed_in_the_selectors_order_however_they_were_stored(set_up):
    force = example("hotel-meurice", "german")
    force["platoons"][0]["units"].reverse()
    game = set_up("hotel-meurice").start(german=force)
    before = game.now["sides"]["german"]["units"]
    assert "Lieutenant" in before[0]["name"]
    stored = Game.objects.get().document
    stored["start"]["time"] = "another"
    stored["start"]["units"]["german"].reverse()
    Game.objects.update(document=stored)
    assert game.now["sides"]["german"]["units"] == before


def test_the_scoring_rules_are_stored_whole(db, rulebook):
    for slug in rulebook.scenarios:
        rules = game_rules(slug)
        assert GameRules.from_json(json.loads(json.dumps(rules.as_json()))) == rules


@pytest.fixture(scope="module")
def released():
    """The game under way that release 1.0.0 stored, and what its API said of it."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(gzip.decompress((RELEASE / "database.sql.gz").read_bytes()).decode())
        [[document]] = database.execute("SELECT document FROM scenarios_game")
    facts = json.loads((RELEASE / "facts.json").read_bytes())["api"]
    return json.loads(document), next(said for path, _, said in facts if path == "play/")


@pytest.fixture
def upgrade(set_up):
    def upgraded(document):
        game = set_up("hotel-meurice")
        Game.objects.update(document=document, revision=20)
        migration = import_module("scenarios.migrations.0005_game_format_2")
        migration.upgrade_games(apps, connection.schema_editor())
        return game

    return upgraded


def old_mark(number, type, summary, side="", about="", value=None):
    mark = {"type": type, "summary": summary, "side": side, "about": about, "value": value}
    return {"number": number, "by": "german", "turn": 1, "mark": mark}


def holds(whole, part):
    """Whether it has all of `part`, whatever keys it adds."""
    if isinstance(part, dict):
        return all(holds(whole[key], inner) for key, inner in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_a_released_game_under_way_keeps_what_it_froze_and_plays_on(client, upgrade, released):
    document, said = released
    change_the_catalogue()
    game = upgrade(document | {"clicks": ["old"]})
    assert holds(game.now, said)
    page = client.get(f"{game.pages['french']}roster/german/")
    frozen = document["frozen"]["german"]["roster"]
    assert holds(page.context["roster"], frozen)
    assert "German side" in page.text
    assert frozen["name"] in text_of(client.get(f"{game.pages['french']}pack/").content)
    assert "Changed" not in page.text + client.get(game.pages["french"]).text
    client.post(f"{game.pages['french']}tap/", {"do": "end", "click": "old"})
    game.mark("unit", side="french", unit="u1", fate="destroyed")
    assert game.totals == (3, 5)
    squad = next(u["id"] for u in game.now["sides"]["german"]["units"] if "Squad" in u["name"])
    game.mark("pins", side="german", unit=squad, value=2)
    assert game.now["marks"][-1]["summary"].endswith("(German): 2 pins")


def test_a_released_game_that_ended_keeps_its_marks_and_can_be_reopened(upgrade, released):
    marks = [
        *released[0]["marks"],
        old_mark(4, "unit", "M5 Stuart #1 (French) destroyed", "french", "u2", "destroyed"),
        old_mark(5, "unit", "M5 Stuart #1 (French) back in play", "french", "u2", ""),
        old_mark(7, "objective", "General captured: no", about="general", value=0),
        old_mark(8, "turn", "Turn 2", value=2),
        old_mark(9, "end", "The game ended") | {"turn": 2},
    ]
    game = upgrade(released[0] | {"marks": marks})
    assert game.now["result"] == "German victory, 5–0"
    assert game.now["marks"] == [
        {key: m[key] for key in ("number", "by", "turn")} | {"summary": m["mark"]["summary"]}
        for m in marks
    ]
    assert game.german.post("/api/v1/play/undo/", {"number": 9}).json()["status"] == "playing"


def test_a_released_game_that_was_setting_up_can_start(upgrade):
    forces = {side: example("hotel-meurice", side) for side in ("german", "french")}
    game = upgrade({"format": 1, "forces": forces, "saved": {}, "marks": [], "clicks": []})
    assert game.french.post("/api/v1/play/start/").json()["status"] == "playing"
