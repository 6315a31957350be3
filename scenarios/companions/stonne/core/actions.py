"""When the rules allow each action, the values that the log keeps of it, and its sentence.

The log is public and outlives an undo. So a unit's name is kept as it was shown, and never looked
up later: by then its id may belong to a secret purchase.
"""

import secrets
from collections.abc import Callable
from dataclasses import asdict, fields
from itertools import takewhile
from typing import Any, NamedTuple

from armies.common.conflicts import ConflictError
from armies.engine.document import DocumentError, Fault
from armies.engine.grammar import Phrase
from armies.engine.translation import Message, Text, gettext_lazy as _
from scenarios.multiplayer.log import ActionLog, LogEntry

from . import checks, example, rules, victory
from .campaign import Campaign
from .firefight import BATTLE, PURCHASE, REFIT
from .force import CampaignUnit
from .reports import EXITED, REDUCED, UnitReport
from .sides import FRENCH, SIDES

Values = dict[str, Any]

WRONG_PHASE = {
    PURCHASE: _("That can't be entered now: the sides have not both set up."),
    BATTLE: _("That can't be entered now: both sides have set up, and there is no result yet."),
    REFIT: _("That can't be entered now: the firefight has its result."),
}


class ActionType(NamedTuple):
    """`rule` takes the campaign, the player's side and the `keys` given. It returns what to log."""

    phases: tuple[str, ...]
    keys: tuple[str, ...]
    rule: Callable[[Campaign, str, Values], Values]


def _ready(campaign: Campaign, side: str, given: Values) -> Values:
    if side in campaign.now.ready:
        raise ConflictError(_("Your side has already set up."))
    if problems := campaign.now.forces[side].problems:
        cited = " ".join(str(_cited(problem.message, problem.source)) for problem in problems)
        raise ConflictError(_("This purchase is saved, but can't set up. {why}", why=cited))
    units = campaign.now.forces[side].units
    return {"given": [each.unit.group.id for each in units if each.given]}


def _fanatic(campaign: Campaign, side: str, given: Values) -> Values:
    if side != FRENCH:
        raise ConflictError(_("Only the French may declare fanaticism (rule 38)."))
    if campaign.now.fanatic:
        raise ConflictError(_("The French are already fanatic in this firefight."))
    if refusal := checks.fanaticism_refusal(campaign.fanatic_dates):
        raise ConflictError(_cited(refusal, rules.cite("38")))
    if campaign.now.under_way:
        late = _("Fanaticism is declared as set-up ends, and this firefight is under way.")
        raise ConflictError(_cited(late, rules.cite("38")))
    return {}


def _report(campaign: Campaign, side: str, given: Values) -> Values:
    deployment = campaign.now.units[given.pop("unit")]
    unit, faults = deployment.unit, []
    if given["fate"] != EXITED or not given["broken"]:
        given |= {"broken": False, "check": ""}
    vp = given.pop("vp")
    report = UnitReport(**given, vp=vp or 0)
    if not deployment.fights:
        faults.append(Fault("unit", _("{unit} was kept off the map.", unit=unit.name)))
    for key, limit in (("b1_bis_lost", deployment.b1_bis_used), ("charges_used", unit.pioniers)):
        if given[key] > limit:
            faults.append(Fault(key, _("The limit is {limit:,}.", limit=limit)))
    if faults:
        raise DocumentError(*faults)
    if report.broken and report.left_safely(unit) and not report.check:
        message = _("A broken unit is retained only after its task check (rule 39).")
        faults.append(Fault("check", message))
    lost = report.lost(unit)
    if (lost or report.b1_bis_lost or report.check == REDUCED) and vp is None:
        message = _("The enemy scores for this loss, so enter its casualty VP (rule 39).")
        faults.append(Fault("vp", message))
    if faults:
        raise DocumentError(*faults)
    values = _logged(unit) | {"lost": lost, "report": asdict(report)}
    return values | ({"last_tank": True} if report.lost_last_tank(unit) else {})


def _end_roll(campaign: Campaign, side: str, given: Values) -> Values:
    if (turn := campaign.now.turn_to_roll) is None:
        raise ConflictError(_("No more end-of-game rolls are due. Enter the result."))
    if given["turn"] not in (0, turn):
        raise ConflictError(_("The roll now due is the one after turn {turn}.", turn=turn))
    return {"turn": turn, **_roll(given["die"])}


def _result(campaign: Campaign, side: str, given: Values) -> Values:
    return {"result": given}


def _promotion(campaign: Campaign, side: str, given: Values) -> Values:
    if (side := given["side"] or side) in campaign.now.promotion_dice:
        text = _("The {side} promotions are rolled. Undo to change them.", side=SIDES[side])
        raise ConflictError(text)
    return {"side": side, **_roll(given["die"])}


def _refit_loss(campaign: Campaign, side: str, given: Values) -> Values:
    unit = campaign.now.units[given["unit"]].unit
    if unit.id not in (each.id for each in campaign.now.survivors(unit.group.side)):
        raise ConflictError(_("{unit} is already lost.", unit=unit.name))
    return _logged(unit)


def _next(campaign: Campaign, side: str, given: Values) -> Values:
    if not campaign.next_date:
        raise ConflictError(_("The campaign is over."))
    return {"next_date": campaign.next_date}


def _logged(unit: CampaignUnit) -> Values:
    """A name from the example is kept in English, and marked so that each reader has their own."""
    if isinstance(group := unit.group.name, Phrase):
        return {"unit": unit.id, "name": unit.name.replace(group, group.english), "made_up": True}
    return {"unit": unit.id, "name": unit.name}


def _cited(refusal: Text, source: Text) -> Message:
    return _("{refusal} ({source}.)", refusal=refusal, source=source)


def _roll(entered: int | None) -> Values:
    return {"die": entered or secrets.randbelow(6) + 1, "rolled": not entered}


FIGURES = [f"{side}_{figure}" for figure in victory.FIGURES for side in SIDES]
REPORT_KEYS = [field.name for field in fields(UnitReport)]
ACTIONS = {
    "ready": ActionType((PURCHASE,), (), _ready),
    "fanatic": ActionType((BATTLE,), (), _fanatic),
    "report": ActionType((BATTLE, REFIT), ("unit", *REPORT_KEYS, "seen"), _report),
    "end-roll": ActionType((BATTLE,), ("turn", "die"), _end_roll),
    "result": ActionType((BATTLE, REFIT), ("battle", "winner", *FIGURES, "seen"), _result),
    "promotion": ActionType((REFIT,), ("side", "die"), _promotion),
    "refit-loss": ActionType((REFIT,), ("unit",), _refit_loss),
    "next": ActionType((REFIT,), (), _next),
}


def replaced_entry(log: ActionLog, action: str, values: Values) -> LogEntry | None:
    """The report or result of the present firefight that a new one would replace."""
    if action not in ("report", "result"):
        return None
    since_set_up = takewhile(lambda entry: entry.action != "ready", reversed(log.in_effect))
    subject = (action, values.get("unit"))
    return next((e for e in since_set_up if (e.action, e.values.get("unit")) == subject), None)


SENTENCES = {
    "ready": _("The {side} side set up"),
    "fanatic": _("The French declared fanaticism"),
    "report": _("{name}: {report}"),
    "end-roll": _("A {die} was entered after turn {turn}"),
    "result": _("The result was entered"),
    "promotion": _("A {die} was entered for {side} promotions"),
    "refit-loss": _("{name} was lost in the refit phase"),
    "next": _("The campaign moved on to {next_date}"),
}
ROLLED = {
    "end-roll": _("A {die} was rolled after turn {turn}"),
    "promotion": _("A {die} was rolled for {side} promotions"),
}


def describe(entry: LogEntry) -> Message:
    values: dict[str, Any] = entry.values | {"side": SIDES[entry.values.get("side", entry.by)]}
    if values.get("made_up"):
        values["name"] = example.group_name(values["name"])
    if entry.action == "report":
        report = UnitReport(**values["report"])
        values["report"] = report.summary(values["lost"], values.get("last_tank", False))
    return (ROLLED if values.get("rolled") else SENTENCES)[entry.action].format(**values)
