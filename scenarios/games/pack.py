"""The game pack: all that a game needs on paper, as one PDF."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import asdict
from itertools import zip_longest

from django.http import HttpRequest, HttpResponse
from django.utils.formats import date_format
from django.utils.http import content_disposition_header

from armies.catalogue import current_rulebook
from armies.engine.catalogue import SpecialRule
from armies.engine.resolve import resolve_force
from armies.engine.words import folded
from armies.models.terms import FREE_PLAY
from armies.roster.army_rules import is_from_army_books
from armies.roster.pieces import Json, roster_pieces, runs, weight
from armies.roster.print_options import read_print_options
from armies.roster.quick_reference import quick_reference
from armies.roster.typeset import typeset
from armies.services import rates

from ..aids import Aid
from ..aids.translated import translated_aids
from ..briefing import Brief, brief_of
from ..maps import map_svg
from ..models import Game
from ..objectives import DESTROYED
from .pack_text import PACK_TEXT
from .state import GameState

# What shrinks to fit its sheet is laid out in several sizes.
PLATOON_LAYOUTS, SCORE_LAYOUTS = 2, 3
PACK_PARTS = ("quick-reference",)


def game_pack(state: GameState, paper: str, parts: Collection[str] = ()) -> bytes:
    """If the scenario has left the catalogue, there is no brief or map. All else still prints."""
    brief, free_play = brief_of(state.game.scenario), state.agreement.free_play
    data: Json = {
        "paper": paper,
        "game": {
            "title": state.title,
            "date": date_format(state.date) if state.date else None,
            "free-play": free_play is not None,
            "from-army-books": all(_is_from_army_books(state, side) for side in state.sides),
            "points": state.game.points,
            "started": state.started,
            "faults": state.faults,
        },
        "scoring": _scoring(state),
        "brief": brief and asdict(brief),
        "svg": map_svg(brief.layout) if brief else "",
        "sides": [_side(state, side, name) for side, name in state.sides.items()],
        "platoon-sheets": any(map(state.selectors, state.sides)),
    }
    data |= _rules_in_play(state, brief)
    if "quick-reference" in parts:
        in_play = _rules_named({rule["name"] for rule in data["rules"]})
        sheet = quick_reference(current_rulebook(), state.agreement.scenario, in_play)
        data["reference"] = asdict(sheet)
    return typeset("pack", data, PACK_TEXT, _weight(data), _pieces(data))


def pack_download(request: HttpRequest, game: Game) -> HttpResponse:
    """Raises DocumentError for an unknown `paper` or `parts`."""
    asked = request.GET
    options = read_print_options(asked.get("paper"), asked.getlist("parts"), offered=PACK_PARTS)
    rates.spend(request, rates.PDFS)
    disposition = content_disposition_header(True, f"{game.scenario or FREE_PLAY}-game-pack.pdf")
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    pdf = game_pack(GameState(game), options.paper, options.parts)
    return HttpResponse(pdf, "application/pdf", headers=headers)


def _is_from_army_books(state: GameState, side: str) -> bool:
    if force := state.forces.get(side):
        return bool(force.roster["from_army_books"])
    return is_from_army_books(resolve_force(state.rulebook, state.agreement.empty_force(side)))


def _roster_layouts(data: Json) -> int:
    return PLATOON_LAYOUTS if data["platoon-sheets"] else 1


def _weight(data: Json) -> int:
    return sum(
        weight(side["roster"]) * _roster_layouts(data) + weight(side["units"]) * SCORE_LAYOUTS
        for side in data["sides"]
    )


def _pieces(data: Json) -> Iterator[Json]:
    sides = data["sides"]
    yield data | {"only": "brief"}
    for roster in (side["roster"] for side in sides if side["roster"]):
        for piece in roster_pieces(roster, _roster_layouts(data)):
            yield data | {"only": "rosters", "sides": [{"roster": piece}]}
    if data["rules"] or data["named-rules"]:
        yield data | {"only": "rules", "sides": []}
    if "reference" in data:
        yield data | {"only": "reference", "sides": []}
    pieces = runs(list(zip_longest(*(side["units"] for side in sides))))
    for rows in pieces:
        columns = [
            side | {"roster": None, "units": [row[place] for row in rows if row[place]]}
            for place, side in enumerate(sides)
        ]
        piece = {"opens": rows is pieces[0], "closes": rows is pieces[-1]}
        yield data | {"only": "score", "sides": columns, "piece": piece}


def _with_dice(roster: Json) -> Json:
    """Counted here, as a long platoon is divided before it is set."""
    return roster | {
        "platoons": [each | {"dice": len(each["units"])} for each in roster["platoons"]]
    }


def _side(state: GameState, side: str, name: str) -> Json:
    own = [unit for unit in state.units if unit.side == side]
    units = [asdict(unit) | {"fates": unit.fates(state.rules)} for unit in own]
    return {
        "side": side,
        "name": name,
        "players": state.players[side],
        "roster": _with_dice(state.forces[side].roster) if side in state.forces else None,
        "dice": sum(unit.dice for unit in own),
        "units": units,
        "fates": [*dict.fromkeys([DESTROYED, *(fate for unit in units for fate in unit["fates"])])],
    }


def _scoring(state: GameState) -> Json:
    rules = state.rules
    return {
        "name": rules.name,
        "turns": rules.turns,
        "by-unit": state.scores_by_unit,
        "objectives": [asdict(o) | {"worth": o.worth} for o in rules.objectives],
        "reminders": [asdict(r) | {"side": state.sides.get(r.side, "")} for r in rules.reminders],
    }


def _rules_named(names: Collection[str]) -> list[SpecialRule]:
    """By name, since that is all that a roster has of a rule."""
    return [rule for rule in current_rulebook().special_rules.values() if rule.name in names]


def _rules_in_play(state: GameState, brief: Brief | None) -> Json:
    """The scenario's and both forces', once each, and the dice tables that they call for."""
    groups = brief.special_rules if brief else ()
    found = {rule.name: asdict(rule) for group in groups for rule in group.rules}
    # Two armies may each have their own rule of one name.
    versions: dict[str, dict[str, Json]] = defaultdict(dict)
    for force in state.forces.values():
        for rule in force.rules:
            versions[rule["name"]][rule["book"]] = rule
        found |= {rule["name"]: rule for rule in force.rules}
        for book in force.roster["named_rules"]:
            found |= {name: {"paragraphs": (), "book": book["source"]} for name in book["names"]}
    books = defaultdict(list)
    for name in sorted((name for name in found if not found[name]["paragraphs"]), key=folded):
        books[found[name]["book"]].append(name)
    slugs = {rule.slug for rule in _rules_named(found)}
    return {
        "rules": [
            rule
            for name in sorted(found, key=folded)
            for rule in versions[name].values() or [found[name]]
            if rule["paragraphs"]
        ],
        "named-rules": [{"source": book, "names": books[book]} for book in sorted(books)],
        "tables": [_dice_table(aid) for aid in translated_aids().values() if slugs & {*aid.rules}],
    }


def _dice_table(aid: Aid) -> Json:
    modifiers = [
        ("" if question.is_tick else question.name, choices)
        for question in aid.questions.values()
        if (choices := [(c.name, c.signed) for c in question.choices.values() if c.modifier])
    ]
    rows = [
        (row.band, row.name, row.text, [(die.name, die.key) for die in row.then])
        for row in aid.outcomes.values()
    ]
    text = {"name": aid.name, "summary": aid.summary, "oddities": aid.oddities}
    return text | {"modifiers": modifiers, "rows": rows}
