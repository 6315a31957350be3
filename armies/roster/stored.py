"""Reads a roster that release 1.0.0 stored in a game, which lacks the fields added since."""

from dataclasses import MISSING, fields

from . import lines
from .pieces import Json


def read_stored_roster(stored: Json, side_name: str) -> Json:
    """It gains no figure, as its game kept no catalogue to work one out from."""
    platoons = [
        _defaults(lines.PlatoonLine) | platoon | {"units": [*map(_unit, platoon["units"])]}
        for platoon in stored["platoons"]
    ]
    given = [_figures(lines.GivenLine, each) for each in stored["given"]]
    rules = [_defaults(lines.RuleLine) | rule for rule in stored["special_rules"]]
    added = {"platoons": platoons, "given": given, "special_rules": rules}
    side = {"side_name": side_name, "side_title": lines.side_title(side_name)}
    return _defaults(lines.Roster) | stored | added | side


def _unit(stored: Json) -> Json:
    return _figures(lines.UnitLine, stored) | {"own_rules": stored["rules"]}


def _figures(line: type, stored: Json) -> Json:
    profile = stored["profile"]
    if profile:
        weapons = [
            _defaults(lines.WeaponLine) | weapon | {"other_rules": weapon["rules"]}
            for weapon in profile["weapons"]
        ]
        damage = profile["vehicle"]["damage"] if profile["vehicle"] else ""
        profile = _defaults(lines.Profile) | profile | {"weapons": weapons, "damage": damage}
    return _defaults(line) | stored | {"profile": profile}


def _defaults(line: type) -> Json:
    return {field.name: field.default for field in fields(line) if field.default is not MISSING}
