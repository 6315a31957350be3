"""Small made-up BattleScribe files, in the shape of BSData's.

    path = write(tmp_path)               # "Armies of Ruritania.cat", with "game.gst" beside it
    path = write(tmp_path, zipped=True)  # .catz and .gstz
    path = write(tmp_path, vehicle("Tankette"), name="Armies of Freedonia")
    call_command("add_army", path)

The catalogue always has an officer and a Rifle Squad, and the entries that you add. It becomes the
pack and the side `ruritania`, with the selectors `ruritania-reinforced-platoon` and
`ruritania-1940-border-war`, and the units `ruritania-second-lieutenant`,
`ruritania-first-lieutenant` and `ruritania-rifle-squad`. With a vehicle in TANKS, it has
`ruritania-armoured-platoon` too.

Each function below gives a piece of XML as an Element, and takes further pieces as its children.
An entry's id is its name unless you give another, so a condition names an entry by its name.
"""

import zipfile
from xml.etree.ElementTree import Element, SubElement, tostring

GENERIC, BORDER_WAR = "Generic Reinforced Platoon", "1940: Border War"
UTILITY, FREE, HEADQUARTERS = "Theatre Selector and Utility", "Free Units", "Headquarters"
COMPULSORY, INFANTRY, SUPPORT = "Compulsory Units", "Infantry", "Infantry Support"
ARTILLERY, TRANSPORTS = "Artillery", "Transports"
TANKS = "Tanks, Tank Destroyers, Self-propelled Artillery and Anti-Aircraft Vehicles"
CATEGORIES = (
    UTILITY,
    FREE,
    HEADQUARTERS,
    COMPULSORY,
    INFANTRY,
    SUPPORT,
    ARTILLERY,
    TRANSPORTS,
    TANKS,
)
QUALITIES = ("Inexperienced", "Regular", "Veteran")
LISTS = {
    "selectionEntry": "selectionEntries",
    "categoryEntry": "categoryEntries",
    "forceEntry": "forceEntries",
}


def write(folder, *entries, name="Armies of Ruritania", zipped=False):
    """Gives the catalogue's path."""
    folder.mkdir(parents=True, exist_ok=True)
    _save(folder / "game.gst", game_system(), zipped)
    stem = "".join(each for each in name if each.isalnum() or each == " ")[:50] or "army"
    return _save(folder / f"{stem}.cat", catalogue(*entries, name=name), zipped)


def game_system():
    forces = {
        "Reinforced Platoon": CATEGORIES,
        "Armoured Platoon": [each for each in CATEGORIES if each not in (COMPULSORY, FREE)],
    }
    return element(
        "gameSystem",
        element("costType", id="points", name="pts"),
        *(element("categoryEntry", id=each, name=each) for each in CATEGORIES),
        *(element("forceEntry", *map(category, own), id=n, name=n) for n, own in forces.items()),
        id="game",
        name="Toy Soldiers",
    )


def catalogue(*entries, name="Armies of Ruritania"):
    theatres = group("Theatres", entry(GENERIC), entry(BORDER_WAR), *limits(1, 1))
    ranks = (
        entry("Second Lieutenant", rating(35, 50, 65, of="2nd")),
        entry("First Lieutenant", rating(60, 75, 90, of="1st")),
    )
    return element(
        "catalogue",
        entry("Theatre Selector", category(UTILITY), theatres),
        entry("Officer", category(HEADQUARTERS), group("Rank", *ranks, *limits(1, 1))),
        squad("Rifle Squad", listed_in=COMPULSORY),
        *entries,
        id="catalogue",
        name=name,
        revision="3",
        gameSystemId="game",
    )


def squad(name, *more, men=(), each=(), price=10, listed_in=INFANTRY):
    """Five to ten regulars. `men` are further members. `each` goes on the NCO and soldier."""
    nco = entry("Regular NCO", weapon("Rifle"), *each, *limits(1, 1), cost=price, id=f"{name} NCO")
    plain = entry(
        "Regular Soldier", weapon("Rifle"), *each, *limits(0, 9), cost=price, id=f"{name} man"
    )
    members = group("Squad Members", nco, plain, *men, *limits(5, 10), id=f"{name} members")
    return entry(name, category(listed_in), members, *more)


def team(name, arm, *more, prices=(35, 50, 65), listed_in=SUPPORT):
    crew = rule("Crew", element("modifier", type="append", field="name", value="(3)"))
    return entry(name, category(listed_in), rating(*prices, of=name), weapon(arm), crew, *more)


def vehicle(name, *more, prices=(80, 100, 120), listed_in=TANKS, seats="-"):
    figures = {"Type": "Tracked Vehicle", "Damage Value": "Light Tank 8+", "Transport": seats}
    own = profile(name, "Vehicle", figures)
    return entry(name, category(listed_in), rating(*prices, of=name), own, *more)


def rating(*prices, of):
    """A price of None leaves that quality out. The ids are such as "Tankette Veteran"."""
    choices = (
        entry(name, cost=price, id=f"{of} {name}")
        for name, price in zip(QUALITIES, prices, strict=True)
        if price is not None
    )
    return group("Rating", *choices, *limits(1, 1), id=f"{of} rating")


def entry(name, *children, cost=0, id=None, hidden=False):
    price = element("cost", typeId="points", value=cost)
    return element("selectionEntry", *children, price, id=id or name, name=name, hidden=hidden)


def group(name, *children, id=None):
    return element("selectionEntryGroup", *children, id=id or name, name=name)


def link(target, *children, id=None, hidden=False):
    return element("entryLink", *children, id=id or f"to {target}", targetId=target, hidden=hidden)


def shared(*entries):
    """Entries that only links reach."""
    holder = Element("sharedSelectionEntries")
    holder.extend(entries)
    return holder


def category(name):
    return element("categoryLink", targetId=name, primary=True)


def limits(fewest, most, scope="parent", id=None):
    """`id` is the maximum's, for a modifier to name."""
    same = {"field": "selections", "scope": scope}
    return (
        element("constraint", type="min", value=fewest, **same),
        element("constraint", type="max", value=most, **same, id=id or "max"),
    )


def modifier(kind, field, value, when, scope="force"):
    """It holds while the entry whose id is `when` is selected within `scope`."""
    condition = element(
        "condition",
        type="greaterThan",
        value=0,
        field="selections",
        scope=scope,
        childId=when,
        includeChildSelections=True,
    )
    return element("modifier", condition, type=kind, field=field, value=value)


def modify(unit, quality, change):
    """Puts a modifier on one of the unit's ratings, and gives the unit."""
    SubElement(unit.find(f".//selectionEntry[@name='{quality}']"), "modifiers").append(change)
    return unit


def weapon(name):
    return profile(name, "Weapon", {"Range": '24"', "Shots": "1", "Penetration": "n/a"})


def profile(name, kind, figures):
    values = [element("characteristic", name=key) for key in figures]
    for each, text in zip(values, figures.values(), strict=True):
        each.text = text
    return element("profile", *values, name=name, typeName=kind)


def rule(name, *children, description=""):
    made = element("rule", *children, name=name)
    SubElement(made, "description").text = description
    return made


def element(tag, *children, **attributes):
    """Each child goes in the list that BattleScribe keeps for its kind."""
    texts = {k: str(v).lower() if isinstance(v, bool) else str(v) for k, v in attributes.items()}
    made = Element(tag, texts)
    for child in children:
        if child.tag.startswith("shared"):
            made.append(child)
            continue
        name = LISTS.get(child.tag, f"{child.tag}s")
        holder = made.find(name)
        (SubElement(made, name) if holder is None else holder).append(child)
    return made


def _save(path, root, zipped):
    root.set("xmlns", f"http://www.battlescribe.net/schema/{root.tag}Schema")
    content = tostring(root, encoding="utf-8", xml_declaration=True)
    if not zipped:
        path.write_bytes(content)
        return path
    with zipfile.ZipFile(packed := path.with_name(f"{path.name}z"), "w") as archive:
        archive.writestr(path.name, content)
    return packed
