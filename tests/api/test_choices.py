import copy
import json

import pytest

from armies.engine.document import read_force
from armies.engine.edits import loadout
from armies.engine.evaluate import evaluate
from tests.engine.test_examples import EXAMPLES
from tests.notation import document, platoon, sicherung

pytestmark = pytest.mark.django_db


def choices(client, force):
    reply = client.post("/api/v1/choices/", force, "application/json")
    assert reply.status_code == 200, reply.text
    return reply.json()


def by(key, items):
    return {item[key]: item for item in items}


def unit_of(reply, id):
    return by("id", [unit for each in reply["platoons"] for unit in each["units"]])[id]


def test_each_slot_has_its_units_with_a_price_or_the_reason_against(client):
    slots = by("slug", choices(client, sicherung())["platoons"][0]["slots"])
    assert [slots["squads"][key] for key in ("min", "max", "count")] == [2, 4, 2]
    assert slots["mmg"]["units"] == [
        {"slug": "german-mmg-team", "name": "MMG Team", "kind": "team", "price": 50, "reason": None}
    ]
    assert "inside Paris" in slots["observer"]["units"][0]["reason"]
    assert slots["lieutenant"]["units"][0]["reason"] == "The platoon may have 1, and has 1."


def test_a_unit_has_its_qualities_men_options_and_rides(client):
    squad = unit_of(choices(client, sicherung("german-truck id=t", "german-car id=c")), "u2")
    qualities, options = by("slug", squad["qualities"]), by("slug", squad["options"])
    assert (qualities["regular"]["chosen"], qualities["regular"]["price"]) == (True, 50)
    assert (qualities["veteran"]["cost"], qualities["inexperienced"]["price"]) == (15, None)
    assert qualities["veteran"]["reason"] == "A Sicherung Zug has no veterans."
    assert squad["men"]["counts"][-1] == {"count": 10, "cost": 50}
    assert [options["panzerfaust"][key] for key in ("granted", "price")] == [True, 5]
    assert [options["anti-tank-grenades"][key] for key in ("granted", "price")] == [False, 10]
    rides = {ride["id"]: ride["reason"] for ride in squad["rides"]}
    assert rides == {None: None, "t": None, "c": "It has 3 seats free."}
    assert by("slug", squad["new_rides"])["german-truck"]["price"] == 39


def test_the_limit_of_half_bars_a_ride(client):
    force = sicherung("bus id=b")
    force["platoons"][0]["units"][0]["rides_in"] = "b"
    assert "At most half" in by("id", unit_of(choices(client, force), "u2")["rides"])["b"]["reason"]


def test_a_house_price_makes_every_change_free(client):
    squad = unit_of(choices(client, sicherung("heer-infantry-squad id=s price=70")), "s")
    assert {each["cost"] for each in squad["men"]["counts"]} == {0}
    assert by("slug", squad["options"])["lmg"]["price"] == 20


def test_what_is_not_a_force_is_refused(client):
    reply = client.post("/api/v1/choices/", document(platoon("x")), "application/json")
    assert (reply.status_code, reply.json()["errors"][0]["path"]) == (400, "platoons[0].selector")


def changes(resolved, unit):
    """Each choice that the unit has not made: its edit's force, its cost and its reason."""
    id = unit["id"]
    for each in unit["qualities"]:
        if each["price"] is not None and not each["chosen"]:
            yield loadout.set_quality(resolved, id, each["slug"]), each["cost"], each["reason"]
    for each in unit["men"]["counts"] if unit["men"] else ():
        yield loadout.set_men(resolved, id, each["count"]), each["cost"], ...
    for option in unit["options"]:
        for each in option["counts"]:
            step = each["count"] - option["count"]
            edited = loadout.step_option(resolved, id, option["slug"], step)
            yield edited, each["cost"], option["reason"] if step == 1 else ...


@pytest.mark.parametrize(
    "path",
    [pytest.param(p, marks=[pytest.mark.slow] * (p != EXAMPLES[0]), id=p.stem) for p in EXAMPLES],
)
def test_every_cost_and_reason_agrees_with_the_verdict_after_that_choice(client, rulebook, path):
    force = json.loads(path.read_bytes()) | {"points": 5000}
    before, reply = evaluate(rulebook, read_force(rulebook, force)), choices(client, force)
    for index, offered in enumerate(reply["platoons"]):
        for unit in offered["units"]:
            for edited, cost, reason in changes(before.resolved, unit):
                after = evaluate(rulebook, edited.force)
                assert after.points == before.points + cost, edited.summary
                assert reason is ... or after.legal == (reason is None), edited.summary
            for ride in unit["rides"]:
                changed = copy.deepcopy(force)
                by("id", changed["platoons"][index]["units"])[unit["id"]]["rides_in"] = ride["id"]
                legal = evaluate(rulebook, read_force(rulebook, changed)).legal
                assert legal == (ride["reason"] is None), (unit["id"], ride)
        for choice in (choice for slot in offered["slots"] for choice in slot["units"]):
            changed = copy.deepcopy(force)
            changed["platoons"][index]["units"].append({"unit": choice["slug"]})
            after = evaluate(rulebook, read_force(rulebook, changed))
            if choice["reason"] is None:
                # A new unit may need a seat, and arrives at a quality that is allowed.
                assert {p.code for p in after.problems} <= {
                    "must-be-mounted",
                    "quality-not-allowed",
                }
