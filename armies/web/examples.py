"""A force and its verdict, for the OpenAPI schema."""

FORCE_EXAMPLE = {
    "format": 1,
    "name": "Kampfgruppe Palais",
    "scenario": "grand-palais",
    "side": "german",
    "points": 1000,
    "platoons": [
        {
            "selector": "sicherung-zug",
            "units": [
                {"id": "lt", "unit": "german-second-lieutenant", "men": 2},
                {"unit": "heer-infantry-squad", "men": 8, "options": {"lmg": 1}, "rides_in": "t1"},
                {"unit": "heer-infantry-squad", "name": "2. Gruppe"},
                {"id": "t1", "unit": "german-truck"},
            ],
        },
        {"selector": "panzer-kompanie-paris", "units": [{"unit": "panther"}]},
    ],
}
VERDICT_EXAMPLE = {
    "legal": True,
    "points": 604,
    "allowance": 1300,
    "order_dice": 5,
    "attrition": 12,
    "units": [
        {"id": "lt", "points": 60, "attrition": 2},
        {"id": "u1", "points": 100, "attrition": 2},
        {"id": "u2", "points": 50, "attrition": 2},
        {"id": "t1", "points": 39, "attrition": 1},
        {"id": "u3", "points": 355, "attrition": 5},
    ],
    "problems": [],
    "waived": [],
    "hints": [],
    "house_rules": False,
    "house_rule_notes": [],
}
