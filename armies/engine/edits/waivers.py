"""Waiving a kind of problem, for one unit or for the whole force, and enforcing it again."""

from dataclasses import replace

from .. import labels
from ..evaluate import evaluate
from ..force import Force, with_changed
from ..resolve import ResolvedForce
from ..translation import Message, gettext_lazy as _
from ..verdict import Problem
from ..vocabulary import UNIT_CODES, Code
from . import summaries
from .base import Edited, EditError, find_unit


def waive(before: ResolvedForce, code: str, id: str | None = None) -> Edited:
    if code not in (UNIT_CODES if id else tuple(Code)):
        raise EditError(_("There is no such problem to waive."))
    force = _with_waived(before, id, tuple(dict.fromkeys((*_waived(before, id), code))))
    hidden = _only_in(before, before.force, force)
    summary = _summary(code, hidden, summaries.WAIVED, summaries.WAIVED_ONE, summaries.WAIVED_MANY)
    return Edited(force, summary, (_("Your opponent will see this."),))


def enforce(before: ResolvedForce, code: str, id: str | None = None) -> Edited:
    force = _with_waived(before, id, tuple(each for each in _waived(before, id) if each != code))
    shown = _only_in(before, force, before.force)
    wordings = summaries.ENFORCED, summaries.ENFORCED_ONE, summaries.ENFORCED_MANY
    return Edited(force, _summary(code, shown, *wordings))


def _waived(before: ResolvedForce, id: str | None) -> tuple[str, ...]:
    return find_unit(before, id).unit.waived if id else before.force.waived


def _with_waived(before: ResolvedForce, id: str | None, codes: tuple[str, ...]) -> Force:
    if id:
        return with_changed(before.force, replace(before.units[id].unit, waived=codes))
    return replace(before.force, waived=codes)


def _only_in(before: ResolvedForce, strict: Force, lenient: Force) -> list[Problem]:
    """The problems that the one force has, and the other waives."""
    shared = {problem.key for problem in evaluate(before.rulebook, lenient).problems}
    return [p for p in evaluate(before.rulebook, strict).problems if p.key not in shared]


def _summary(
    code: str, problems: list[Problem], none: Message, one: Message, many: Message
) -> Message:
    if not problems:
        return none.format(problem=labels.rule_words(code))
    if len(problems) == 1:
        return one.format(problem=problems[0].message_lazy)
    return many.format(problem=problems[0].message_lazy, count=len(problems) - 1)
