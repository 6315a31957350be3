"""The game pack: all that a game needs on paper, as one PDF."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from armies.catalogue import current_rulebook
from armies.engine.vocabulary import SIDES
from armies.roster.typeset import typeset

from ..aids import Aid, all_aids
from ..briefing import Brief, brief_of
from ..maps import map_svg
from ..objectives import DESTROYED, enemy
from .state import GameState

Json = dict[str, Any]


def game_pack(table: GameState, paper: str) -> bytes:
    """If the scenario has left the catalogue, there is no brief or map. All else still prints."""
    brief = brief_of(table.game.scenario)
    rules = _rules_in_play(table, brief)
    return typeset(
        "pack",
        {
            "paper": paper,
            "game": {"points": table.game.points, "started": table.started, "faults": table.faults},
            "scoring": _scoring(table),
            "brief": brief and asdict(brief),
            "svg": map_svg(brief.layout) if brief else "",
            "sides": [_side(table, side) for side in SIDES],
            "platoon-sheets": _has_a_player_a_platoon(table.game.scenario),
            "rules": rules,
            "tables": [_dice_table(aid) for aid in _aids_for({rule["name"] for rule in rules})],
        },
    )


def pack_download(table: GameState, paper: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"{table.game.scenario}-game-pack.pdf")
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return HttpResponse(game_pack(table, paper), "application/pdf", headers=headers)


def _has_a_player_a_platoon(scenario: str) -> bool:
    """A scenario in which each side must field several platoons is a game for two teams."""
    sides = [current_rulebook().terms.get((scenario, side)) for side in SIDES]
    return all(terms and sum(p.min for p in terms.platoons.values()) > 1 for terms in sides)


def _side(table: GameState, side: str) -> Json:
    pieces = [piece for piece in table.pieces if piece.side == side]
    units = [asdict(piece) | {"fates": piece.fates(table.rules)} for piece in pieces]
    return {
        "side": side,
        "enemy": enemy(side),
        "roster": table.armies[side].roster if side in table.armies else None,
        "dice": sum(piece.dice for piece in pieces),
        "units": units,
        "fates": [*dict.fromkeys([DESTROYED, *(fate for unit in units for fate in unit["fates"])])],
    }


def _scoring(table: GameState) -> Json:
    objectives = [asdict(o) | {"worth": o.worth} for o in table.rules.objectives]
    return asdict(table.rules) | {"objectives": objectives}


def _rules_in_play(table: GameState, brief: Brief | None) -> list[Json]:
    """The scenario's and both forces', once each. One that is only named has no paragraphs."""
    groups = brief.special_rules if brief else ()
    rules = [*(asdict(rule) for group in groups for rule in group.rules), *_forces_rules(table)]
    return sorted({rule["name"]: rule for rule in rules}.values(), key=lambda rule: rule["name"])


def _forces_rules(table: GameState) -> Iterator[Json]:
    for army in table.armies.values():
        yield from army.roster["special_rules"]
        for book in army.roster["named_rules"]:
            yield from (
                {"name": n, "paragraphs": (), "book": book["source"]} for n in book["names"]
            )


def _aids_for(names: set[str]) -> list[Aid]:
    """By name, since that is all that a frozen roster keeps of a rule."""
    slugs = {slug for slug, rule in current_rulebook().special_rules.items() if rule.name in names}
    return [aid for aid in all_aids().values() if slugs.intersection(aid.rules)]


def _dice_table(aid: Aid) -> Json:
    modifiers = [
        {
            "question": "" if question.is_tick else question.name,
            "choices": [(c.name, c.signed) for c in question.choices.values() if c.modifier],
        }
        for question in aid.questions.values()
    ]
    rows = [
        {
            "band": outcome.band,
            "name": outcome.name,
            "text": outcome.text,
            "then": [(die.name, die.key) for die in outcome.then],
        }
        for outcome in aid.outcomes.values()
    ]
    return {
        "name": aid.name,
        "summary": aid.summary,
        "modifiers": [line for line in modifiers if line["choices"]],
        "rows": rows,
        "oddities": aid.oddities,
    }
