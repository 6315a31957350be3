"""The stacks of the examples of play. BANDS, and figures that they don't print, are made up."""

from scenarios.companions.dinant.forms import ActionForm

BANDS = {"category_2": 0, "category_3": 3, "category_4": 6, "category_5": 9}


def unit(name, factor, quality=None, **more):
    return {"name": name, "factor": factor, "quality": quality, **more}


def stack(*units, terrain=(), **more):
    return {"units": list(units), "terrain": list(terrain), **more}


GUN = unit("33 BDAC", 0, kind="anti-tank", colour="red")
MORVILLE = ("village", "woods")
FIRST_ATTACK = {
    "side": "german",
    "attacker": stack(
        unit("3/66", 3, 10, kind="tank"), unit("2/66", 3, kind="tank"), terrain=["village"]
    ),
    "defender": stack(unit("17 GRCA", 3, 9), unit("1/23 RTA", 2, 8), GUN, terrain=MORVILLE),
    "dice": {"first_shot": 5, "attack": 6, "reply": 5},
}
SECOND_ATTACK = {
    "side": "german",
    "attacker": stack(unit("1/7 SR", 3, 9), unit("2/7 SR", 3), terrain=["woods"]),
    "defender": stack(unit("1/23 RTA", 2, 8), GUN, terrain=MORVILLE),
    "dice": {"attack": 5, "reply": 4},
}


def attack(margin=1, die=3, on=("Point", "Other"), **more):
    """A German attack with that margin, and a reply that does nothing."""
    return {
        "side": "german",
        "attacker": stack(unit("Firer", 20 + margin - die, 50)),
        "defender": stack(*(unit(name, 0, 20) for name in on)),
        "dice": {"attack": die, "reply": 3},
        **more,
    }


def french_attack(margin=1, die=3, **more):
    return attack(margin, die, side="french", **more)


def as_typed(combat):
    return dict(ActionForm.showing(combat).typed.lists())
