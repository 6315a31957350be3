"""Imports a list in each scope that it may be written in, and keeps the one that it fits best."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from ...common.text import FileError
from ...engine import words
from ...engine.document.errors import printable
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext_lazy as _
from ..choosing import fallbacks, shortlist
from ..corrections import Choices
from ..draft import DraftForce
from ..names.languages import for_reader
from ..names.scopes import Scope
from ..report import Imported, Origin
from .assembly import Fit, assemble
from .platoons import MAX_UNITS_JUDGED

OVERRULED = {
    "scenario": _("The file's scenario ({old}) gave way to the one asked for ({new})."),
    "side": _("The file's side ({old}) gave way to the one asked for ({new})."),
    "points": _("The file's points limit ({old}) gave way to the one asked for ({new})."),
}
OTHER_SIDES = _("Its units could also be {sides}. If they are, choose that side.")


class Source(Protocol):
    def sketch(self) -> DraftForce: ...

    def draft(self, scope: Scope) -> DraftForce: ...


class Try(NamedTuple):
    scope: Scope
    imported: Imported
    fit: Fit

    @property
    def side(self) -> str:
        return self.imported.force.side


def best_import(
    rulebook: Rulebook, source: Source, overrides: Mapping[str, Any], choices: Choices
) -> Imported:
    """The player's corrections are laid over the best, so they never change the side."""
    sketch = source.sketch()
    sketch = replace(sketch, scenario=overrides["scenario"] or sketch.scenario)
    found = shortlist(rulebook, sketch, overrides["side"])

    def read(scope: Scope, choices: Choices) -> tuple[Imported, Fit]:
        draft = source.draft(scope)
        if scope.book and not draft.side and scope.own_sides[0] in found.sides:
            draft = replace(draft, side=scope.own_sides[0])
        return assemble(scope, _overruled(draft, overrides), choices, found.sides)

    first, *rivals = found.scopes
    may_fall_back = not (first.book or sketch.complete or sketch.scenario in rulebook.scenarios)
    is_large = sum(unit.copies for unit in sketch.units) > MAX_UNITS_JUDGED
    if is_large or not (rivals or may_fall_back):
        sides = [side for scope in rivals if scope.book for side in scope.own_sides]
        return _with_doubt(rulebook, read(first, choices)[0], sides)
    tries = list(_tries(found.scopes, lambda scope: read(scope, Choices()), may_fall_back))
    if not tries:
        return read(first, choices)[0]
    home = None if tries[0].scope.book else tries[0].side
    least = min(each.fit.of_side for each in tries)
    tied = [each for each in tries if each.fit.of_side == least]
    # Where it could be either, it is the supplement's, and last of all its side's book's.
    likeliest = min(tied, key=lambda each: (bool(each.scope.book), each.side == home, each.fit))
    own = (each for each in tries if each.side == likeliest.side)
    best = min(own, key=lambda each: each.fit._replace(misread=0))
    imported = best.imported if choices == Choices() else read(best.scope, choices)[0]
    return _with_doubt(
        rulebook, imported, [e.side for e in tied if e.fit.guesses <= best.fit.guesses]
    )


def _tries(
    scopes: Sequence[Scope], read: Callable[[Scope], tuple[Imported, Fit]], may_fall_back: bool
) -> Iterator[Try]:
    """One that refuses the list is left out."""
    first, *rest = scopes
    with suppress(FileError):
        yield (own := Try(first, *read(first)))
        if not first.book:
            books = fallbacks(first, own.imported.force) if may_fall_back else ()
            others = [scope for scope in rest if own.side not in scope.own_sides]
            rest = others if _stands(own) else [*dict.fromkeys([*books, *rest])]
    for scope in rest:
        with suppress(FileError):
            yield Try(scope, *read(scope))


def _stands(own: Try) -> bool:
    """A list that names or fits one of the supplement's selectors needs no book of its side."""
    is_named = any(platoon.origin is Origin.NAMED for platoon in own.imported.report.platoons)
    return is_named or not (own.fit.unlisted or own.fit.faults)


def _with_doubt(rulebook: Rulebook, imported: Imported, sides: Sequence[str]) -> Imported:
    others = [side for side in dict.fromkeys(sides) if side != imported.force.side]
    names = [for_reader(rulebook, rulebook.sides[side].name) for side in others]
    if not names:
        return imported
    remark = str(OTHER_SIDES.format(sides=words.listed_lazy(names, "or")))
    return replace(
        imported, report=replace(imported.report, remarks=(*imported.report.remarks, remark))
    )


def _overruled(draft: DraftForce, overrides: Mapping[str, Any]) -> DraftForce:
    changes = {key: new for key, new in overrides.items() if new is not None}
    remarks = [
        str(OVERRULED[key].format(old=printable(str(old)), new=new))
        for key, new in changes.items()
        if (old := getattr(draft, key)) not in (None, new)
    ]
    return replace(draft, remarks=(*draft.remarks, *remarks), **changes)
