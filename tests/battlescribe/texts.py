"""A roster written as each of the tools' text formats, and as Easy Army's JSON."""

import json


def total(node):
    inside = node.get("selections", []) + node.get("forces", [])
    own = node["costs"][0]["value"] if "type" in node else 0
    return round(own + sum(map(total, inside)))


def counted(node, always=False):
    return f"{node['number']}x " * (always or node["number"] > 1) + node["name"]


def battlescribe(roster, inner_costs=False):
    """A selection whose own selections hold nothing is one line."""

    def named(node, is_priced):
        return counted(node) + f" [{total(node):,}pts]" * bool(is_priced and total(node))

    def lines(node, depth):
        head, inside = ". " * depth + named(node, inner_costs or not depth), node["selections"]
        if any(each["selections"] for each in inside):
            return [head, *(line for each in inside for line in lines(each, depth + 1))]
        return [head + ": " * bool(inside) + ", ".join(named(e, inner_costs) for e in inside)]

    parts = []
    for force in roster["forces"]:
        parts.append(f"++ {force['name']} ({force['catalogueName']}) [{total(force):,}pts] ++")
        parts += ["+ Units +", *("\n".join(lines(each, 0)) for each in force["selections"])]
    footer = "Created with BattleScribe (https://battlescribe.net)"
    return "\n\n".join([*parts, f"++ Total: [{total(roster):,}pts] ++", footer])


def battlescribe_with_every_cost(roster):
    title = f"+++ {roster['name']} (Bolt Action 2.0) [{total(roster)}pts] +++"
    return f"{title}\n\n{battlescribe(roster, inner_costs=True)}"


def battlescribe_for_a_forum(roster):
    lines = battlescribe(roster).split("\n")
    return "\n".join(f"[b]{line}[/b]" if line.startswith("+") else line for line in lines)


def battlescribe_in_markdown(roster):
    lines = battlescribe(roster).split("\n")
    return "\n".join(f"**{line}**" if line.startswith("+") else line for line in lines)


def _bulleted(node, depth, price):
    head = "  " * (depth - 1) + "• " + counted(node, True) if depth else counted(node)
    head += price.format(total(node)) * bool(total(node))
    leaves = [each for each in node["selections"] if not each["selections"]]
    kit = (counted(each) + price.format(total(each)) * bool(total(each)) for each in leaves)
    rest = (each for each in node["selections"] if each["selections"])
    below = (line for each in rest for line in _bulleted(each, depth + 1, price))
    return [head + ":" * bool(node["selections"]) + " " + ", ".join(kit), *below]


def _units(force, price):
    return [line for each in force["selections"] for line in _bulleted(each, 0, price)]


def new_recruit(roster):
    catalogue = roster["forces"][0]["catalogueName"]
    lines = [f"{catalogue} - {roster['name']} - [{total(roster)} pts]"]
    for force in roster["forces"]:
        lines += ["", f"# ++ {force['name']} ++ [{total(force)} pts]"]
        lines += [f"## Units [{total(force)} pts]", *_units(force, " [{} pts]")]
    return "\n".join([*lines, "", "Created with newrecruit.eu v35.70"])


def new_recruit_for_a_tournament(roster):
    [force], rule = roster["forces"], "+" * 47
    header = [f"+ FACTION KEYWORD: {force['catalogueName']}"]
    header += [f"+ TOTAL ARMY POINTS: {total(roster)}pts", "+", "+ NUMBER OF UNITS: 4"]
    return "\n".join([rule, *header, rule, "", *_units(force, " ({} pts)")])


def new_recruit_with_plain_headings(roster):
    [force] = roster["forces"]
    lines = [f"{roster['name']} ({total(roster)} Points)", "", force["catalogueName"], "", "UNITS"]
    return "\n".join([*lines, "", *_units(force, " ({} Points)"), "", "Exported with New Recruit"])


TEXTS = (
    battlescribe,
    battlescribe_with_every_cost,
    battlescribe_for_a_forum,
    battlescribe_in_markdown,
    new_recruit,
    new_recruit_for_a_tournament,
    new_recruit_with_plain_headings,
)


def easy_army(*units, source="Armies of Germany", name="1944 - Normandy"):
    """A unit is its name, its quality, its price and how many it has of each item."""
    rows = [
        {
            "UnitName": unit,
            "Source": source,
            "UnitPoints": str(price),
            "UnitSkill": quality,
            "UnitItems": [{"ItemName": item, "ItemQuantity": n} for item, n in items.items()],
        }
        for unit, quality, price, items in units
    ]
    platoon = {"PlatoonName": name, "PlatoonSubName": "Pont+d%27Arcole", "Units": rows}
    return json.dumps({"TotalPoints": sum(unit[2] for unit in units), "Platoons": [platoon]})
