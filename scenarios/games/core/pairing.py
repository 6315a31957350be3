"""Whether two forces can play each other."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from armies.engine.document import DocumentError, read_stored_force, write_force
from armies.engine.force import Force
from armies.engine.resolve import ResolvedForce, resolve_force
from armies.engine.translation import gettext as _, gettext_lazy, ngettext
from armies.engine.verdict import Verdict

from .agreement import Agreement

CHECK_NAMES = {
    "attached": gettext_lazy("Both sides have a force"),
    "scenario": gettext_lazy("Both are for this game"),
    "sides": gettext_lazy("They are on opposite sides"),
    "points": gettext_lazy("Both are built to the agreed points"),
    "bonus": gettext_lazy("Only an attacker has a bonus"),
    "legal": gettext_lazy("Both are legal"),
}


@dataclass(frozen=True, slots=True)
class PairCheck:
    code: str
    name: str
    faults: tuple[str, ...]


def check_pair(
    agreement: Agreement,
    sides: Mapping[str, str],
    verdicts: Mapping[str, Verdict],
    by_team: Mapping[str, Sequence[Force | None]],
) -> tuple[PairCheck, ...]:
    """`by_team` has the platoons of each side that team-mates build. A missing one is None."""
    faults = dict.fromkeys(
        fault
        for side, name in sides.items()
        for fault in _faults(
            agreement.empty_force(side), name, verdicts.get(side), by_team.get(side, ())
        )
    )
    return tuple(
        PairCheck(code, str(name), tuple(message for about, message in faults if about == code))
        for code, name in CHECK_NAMES.items()
    )


def _faults(
    agreed: Force, side: str, verdict: Verdict | None, platoons: Sequence[Force | None]
) -> Iterator[tuple[str, str]]:
    if verdict is None:
        yield "attached", _("The {side} side has no force yet.", side=side)
        return
    rulebook = verdict.resolved.rulebook
    for force in filter(None, platoons or [verdict.resolved.force]):
        yield from _other_terms(agreed, side, resolve_force(rulebook, force))
    if not all(platoons):
        yield "attached", _("The {side} side is waiting for a team-mate's platoon.", side=side)
    elif not verdict.legal:
        message = ngettext(
            "The {side} side's force has {count:,} problem. {first}",
            "The {side} side's force has {count:,} problems. {first}",
            len(verdict.problems),
            side=side,
            first=verdict.problems[0].message,
        )
        yield "legal", message
    elif platoons:
        yield from _too_large(side, verdict.resolved.force)


def _too_large(side: str, joined: Force) -> Iterator[tuple[str, str]]:
    """Each platoon is within a document's limits, but the start stores them as one."""
    try:
        read_stored_force(write_force(joined))
    except DocumentError as error:
        values = {"side": side, "first": error.faults[0].message}
        yield "legal", _("The {side} side's platoons are too large together. {first}", **values)


def _other_terms(agreed: Force, side: str, actual: ResolvedForce) -> Iterator[tuple[str, str]]:
    force = actual.force
    expected = resolve_force(actual.rulebook, agreed)
    if force.scenario != agreed.scenario:
        names = {"side": side, "actual": actual.terms.name, "agreed": expected.terms.name}
        yield "scenario", _("The {side} side's force is for {actual}, not {agreed}.", **names)
    if force.side != agreed.side:
        names = {"side": side, "actual": actual.side.name}
        yield "sides", _("The {side} side's force is a {actual} one.", **names)
    if force.points != agreed.points:
        message = ngettext(
            "The {side} side's force is built to {count:,} point, not {agreed:,}.",
            "The {side} side's force is built to {count:,} points, not {agreed:,}.",
            force.points,
            side=side,
            agreed=agreed.points,
        )
        yield "points", message
    if actual.bonus > expected.bonus:
        message = _(
            "The {side} side's force takes {bonus}% more, and that side isn't attacking here.",
            side=side,
            bonus=actual.bonus,
        )
        yield "bonus", message
