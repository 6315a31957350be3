"""Small rosters in the shape that BattleScribe and New Recruit write."""

import io
import json
import zipfile
from xml.etree.ElementTree import Element, SubElement, tostring

GERMANY, FRANCE, PARTISANS = "Armies of Germany", "Armies of France", "Partisans"
UNITED_STATES = "Armies of the United States"
NAMESPACE = "http://www.battlescribe.net/schema/rosterSchema"
ITEMS = {
    "forces": "force",
    "selections": "selection",
    "costs": "cost",
    "costLimits": "costLimit",
    "categories": "category",
}


def points(value):
    return [{"name": "pts", "typeId": "points", "value": value}]


def pick(name, *children, cost=0, number=1, type="upgrade", category=None, **more):
    return {
        "name": name,
        "number": number,
        "type": type,
        "costs": points(cost),
        "categories": [{"name": category}] if category else [],
        "selections": list(children),
        **more,
    }


def regular(name, cost, *children, **more):
    return pick(name, pick("Regular", cost=cost), *children, **more)


def officer(*children, **more):
    leutnant = regular("Leutnant (Second Lieutenant)", 50, pick("Pistol"), *children, type="unit")
    return pick("Officer", leutnant, category="Headquarters", **more)


def squad(*children, name="Heer Infantry Squad", men=5, **more):
    nco = pick("Regular NCO", pick("Rifle"), cost=10, type="model")
    soldiers = pick("Regular Soldier", pick("Rifle"), number=men - 1, cost=10 * (men - 1))
    return pick(name, nco, soldiers, *children, type="unit", **more)


def theatre(name):
    return pick("Theatre Selector", pick(name), category="Theatre Selector and Utility")


def platoon(*selections, catalogue=GERMANY, **more):
    head = {"name": "Reinforced Platoon", "catalogueName": catalogue}
    return {**head, "selections": list(selections), **more}


def roster(*platoons, **more):
    game = {"gameSystemId": "d373-d979-116c-5487", "gameSystemName": "Bolt Action 2.0"}
    return {"name": "Zug Müller", **game, "forces": list(platoons), **more}


def as_json(roster):
    return json.dumps({"roster": roster}).encode()


def as_xml(roster):
    root = _filled(Element("roster", xmlns=NAMESPACE), roster)
    declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
    return (declaration + tostring(root, encoding="unicode")).encode()


def _filled(element, values):
    for key, value in values.items():
        if key in ITEMS:
            holder = SubElement(element, key)
            for item in value:
                _filled(SubElement(holder, ITEMS[key]), item)
        elif key == "customNotes":
            SubElement(element, key).text = value
        else:
            element.set(key, str(value))
    return element


def as_zip(roster):
    return zipped({"list.ros": as_xml(roster)})


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


# Legal as a Sicherung Zug but for its last unit. BSData charges the panzerfaust twice.
PATROL = roster(
    platoon(
        officer(customName="Lt. Müller"),
        squad(pick("Panzerfaust", pick("Panzerfaust", cost=5), cost=5)),
        squad(pick("LMG", pick("LMG", cost=20)), men=7),
        regular("Panhard 179", 100),
    ),
    costLimits=points(500),
)
