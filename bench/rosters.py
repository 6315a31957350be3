"""A roster of 500 squads, as BattleScribe and New Recruit export it."""

import json
from random import Random
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from armies.engine.document import limits

from .lists import random_words

Node = dict[str, Any]
NAMESPACE = "http://www.battlescribe.net/schema/rosterSchema"
# The soldiers of each squad in a platoon, besides its NCO.
SOLDIERS = (4, 5, 6, 7, 8) * 2
PLATOON_POINTS = sum(33 + 10 * soldiers for soldiers in SOLDIERS)


def roster(at_limits: bool = False) -> Node:
    """At its limits it lists every man apart, and has nearly 10 MB and 200,000 parts."""
    rules = [{"name": f"Rule {n}", "description": "Roll a die. " * 6} for n in range(7 * at_limits)]

    def pick(name: str, kind: str, cost: int, number: int = 1, *inside: Node) -> Node:
        costs = [{"name": "pts", "typeId": "points", "value": cost * number}]
        own = {"name": name, "type": kind, "number": number}
        return {**own, "costs": costs, "rules": rules, "selections": list(inside)}

    def men(name: str, number: int) -> Node:
        return pick(name, "model", 10, number, pick("Rifle", "upgrade", 0, number))

    def squad(soldiers: int) -> Node:
        ranks = [men("Regular Soldier", n) for n in ([1] * 7 if at_limits else [soldiers])]
        kit = pick("NCO SMG", "upgrade", 3), pick("LMG", "upgrade", 20)
        return pick("Heer Grenadier Squad", "unit", 0, 1, men("Regular NCO", 1), *ranks, *kit)

    platoon = {"name": "Reinforced Platoon", "catalogueName": "Armies of Germany"}
    forces = [{**platoon, "selections": [*map(squad, SOLDIERS)]}] * limits.PLATOONS
    return {"name": "Regiment", "gameSystemName": "Bolt Action 2.0", "forces": forces}


def of_unknown_names() -> Node:
    """No two names are alike, and each has to be reported."""
    random = Random(0)

    def pick(name: str, *inside: Node) -> Node:
        return {"name": name, "costs": [{"name": "pts", "value": 5}], "selections": list(inside)}

    def unit(name: str) -> Node:
        return pick(name, *(pick(" ".join(random_words(random, 3))) for _ in range(18)))

    units = [unit("Heer Grenadier Squad" if n % 2 else f"Kosaken {n}") for n in range(limits.UNITS)]
    return {"forces": [{"catalogueName": "Armies of Germany", "selections": units}]}


def as_json(root: Node) -> bytes:
    return json.dumps({"roster": root}).encode()


def as_xml(root: Node) -> bytes:
    element = _filled(Element("roster", xmlns=NAMESPACE), root)
    return tostring(element, encoding="unicode", xml_declaration=True).encode()


def _filled(element: Element, node: Node) -> Element:
    for key, value in node.items():
        if isinstance(value, list):
            holder = SubElement(element, key)
            for item in value:
                _filled(SubElement(holder, key.removesuffix("s")), item)
        elif key == "description":
            SubElement(element, key).text = value
        else:
            element.set(key, str(value))
    return element


def battlescribe_text() -> bytes:
    squads = [
        f"Heer Grenadier Squad [{33 + 10 * n}pts]\n. LMG: LMG\n. NCO SMG: SMG\n"
        f". Regular NCO: Rifle\n. {n}x Regular Soldier: {n}x Rifle"
        for n in SOLDIERS
    ]
    heading = f"++ Reinforced Platoon (Armies of Germany) [{PLATOON_POINTS:,}pts] ++"
    platoons = [heading, "+ Compulsory Units +", *squads] * limits.PLATOONS
    total = f"++ Total: [{PLATOON_POINTS * limits.PLATOONS:,}pts] ++"
    return "\n\n".join([*platoons, total, "Created with BattleScribe"]).encode()


def new_recruit_text() -> bytes:
    squads = [
        f"Heer Grenadier Squad [{33 + 10 * n} pts]: LMG [20 pts], NCO SMG [3 pts]\n"
        f"• 1x Regular NCO: Rifle\n• {n}x Regular Soldier: Rifle"
        for n in SOLDIERS
    ]
    heading = f"\n# ++ Reinforced Platoon ++ [{PLATOON_POINTS} pts]\n## Compulsory Units"
    title = f"Armies of Germany - Regiment - [{PLATOON_POINTS * limits.PLATOONS} pts]"
    platoons = [heading, *squads] * limits.PLATOONS
    return "\n".join([title, *platoons, "\nCreated with newrecruit.eu"]).encode()
