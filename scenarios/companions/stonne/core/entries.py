"""Reads what the players enter as a firefight goes on, and says it back to them."""

import secrets
from dataclasses import asdict, fields
from typing import Any

from armies.engine.vocabulary import SIDES

from . import checks, losses, rules, victory
from .campaign import Campaign
from .firefight import BATTLE, PURCHASE, REFIT
from .force import Fielded
from .losses import Report
from .reading import Reader, is_blank

FIGURES = {
    "buildings": victory.BUILDINGS,
    "terrain": victory.TERRAIN_HEXES,
    "other": 1_000,
    "prisoners": 1_000,
}
RESULT = ("battle", "winner", *(f"{side}_{key}" for side in SIDES for key in FIGURES))
# Each type's phases, and its keys.
TYPES = {
    "ready": ((PURCHASE,), ()),
    "fanatic": ((BATTLE,), ()),
    "report": ((BATTLE, REFIT), ("unit", *(field.name for field in fields(Report)))),
    "end-roll": ((BATTLE,), ("turn", "die")),
    "result": ((BATTLE, REFIT), RESULT),
    "promotion": ((REFIT,), ("side", "die")),
    "refit-loss": ((REFIT,), ("unit",)),
    "next": ((REFIT,), ()),
}
STANDINGS = {
    PURCHASE: "the sides have not both set up",
    BATTLE: "both sides have set up, and there is no result yet",
    REFIT: "the firefight has its result",
}

Entry = dict[str, Any]


class OutOfTurnError(Exception):
    """The entry makes sense, but not as things stand. The message is for the player."""


def read_entry(campaign: Campaign, side: str, data: Any) -> Entry:
    """What to store. Its `text` is public, so it never tells of a secret purchase."""
    read, now = Reader(), campaign.now
    given = read.object(data, "", data if isinstance(data, dict) else ())
    read.finish()
    kind = read.choice(given.get("type"), "type", TYPES)
    read.finish()
    phases, keys = TYPES[kind]
    read.object(given, "", ("type", "firefight", *keys))
    check_firefight(campaign, read.text(given.get("firefight"), "firefight"))
    if now.phase not in phases:
        raise OutOfTurnError(f"That can't be entered now: {STANDINGS[now.phase]}.")
    entry = READERS[kind](read, campaign, side, given)
    read.finish()
    return {"type": kind, "by": side, "date": now.date, **entry}


def check_firefight(campaign: Campaign, date: str) -> None:
    """A page left open must not write into another firefight."""
    if date and rules.date_of(date) != campaign.now.date:
        raise OutOfTurnError(f"The campaign is now at {campaign.now.date}, so nothing was changed.")


def _ready(read: Reader, campaign: Campaign, side: str, data: Entry) -> Entry:
    if side in campaign.now.ready:
        raise OutOfTurnError("Your side has already set up.")
    if problems := campaign.now.forces[side].problems:
        faults = " ".join(f"{problem.message} ({problem.source}.)" for problem in problems)
        raise OutOfTurnError(f"This purchase is saved, but can't set up. {faults}")
    return {"text": f"The {side.title()} side set up"}


def _fanatic(read: Reader, campaign: Campaign, side: str, data: Entry) -> Entry:
    if side != rules.FRENCH:
        raise OutOfTurnError("Only the French may declare fanaticism (rule 38).")
    if campaign.now.fanatic:
        raise OutOfTurnError("The French are already fanatic in this firefight.")
    if refusal := checks.no_more_fanaticism(campaign.fanatic_dates):
        raise OutOfTurnError(f"{refusal} ({rules.cite('38')}.)")
    return {"text": "The French declared fanaticism"}


def _report(read: Reader, campaign: Campaign, side: str, data: Entry) -> Entry:
    fielded = _unit(read, campaign, data)
    unit = fielded.unit
    if not fielded.fights:
        read.fault("unit", f"{unit.name} was kept off the map.")
    fate = read.choice(data.get("fate"), "fate", losses.FATES, losses.IN_PLAY)
    left = fate == losses.EXITED
    broken = read.tick(data.get("broken"), "broken") and left
    report = Report(
        fate=fate,
        exit=read.choice(data.get("exit"), "exit", losses.EXITS) if left else "",
        broken=broken,
        check=read.choice(data.get("check"), "check", losses.CHECKS, "") if left else "",
        vp=read.count(data.get("vp"), "vp"),
        b1_bis_lost=read.count(data.get("b1_bis_lost"), "b1_bis_lost", fielded.b1_bis_used),
        charges_used=read.count(data.get("charges_used"), "charges_used", unit.pioniers),
        note=read.text(data.get("note"), "note").strip(),
    )
    read.finish()
    if broken and report.left_safely(unit) and not report.check:
        read.fault("check", "A broken unit is retained only after its task check (rule 39).")
    hurt = report.lost(unit) or report.b1_bis_lost or report.check == "reduced"
    if hurt and is_blank(data.get("vp")):
        read.fault("vp", "The enemy scores for this loss, so enter its casualty VP (rule 39).")
    return {"unit": unit.id, "report": asdict(report), "text": f"{unit.name}: {report.told(unit)}"}


def _end_roll(read: Reader, campaign: Campaign, side: str, data: Entry) -> Entry:
    if (turn := campaign.now.turn_to_roll) is None:
        raise OutOfTurnError("No more end-of-game rolls are due. Enter the result.")
    if read.count(data.get("turn"), "turn") not in (0, turn):
        raise OutOfTurnError(f"The roll now due is the one after turn {turn}.")
    die, how = _die(read, data)
    return {"turn": turn, "die": die, "text": f"A {die} was {how} after turn {turn}"}


def _result(read: Reader, campaign: Campaign, side: str, data: Entry) -> Entry:
    result: Entry = {"battle": "", "winner": ""}
    if campaign.now.number == 1:
        result["winner"] = read.choice(data.get("winner"), "winner", SIDES)
    else:
        result["battle"] = read.choice(data.get("battle"), "battle", victory.BATTLES)
        if not is_blank(data.get("winner")):
            read.fault("winner", "After the first firefight, rule 43 decides the winner.")
    for key, most in FIGURES.items():
        paths = [f"{each}_{key}" for each in SIDES]
        result |= {p: read.count(data.get(p), p, most, key == "buildings") for p in paths}
        if key in ("buildings", "terrain") and (both := sum(result[p] for p in paths)) > most:
            read.fault(paths[-1], f"The two sides would hold {both}, and the map has {most}.")
    return {"result": result, "text": "The result was entered"}


def _promotion(read: Reader, campaign: Campaign, side: str, data: Entry) -> Entry:
    whose = read.choice(data.get("side"), "side", SIDES, side)
    if whose in campaign.now.promotion_dice:
        raise OutOfTurnError(f"The {whose.title()} promotions are rolled. Undo to change them.")
    die, how = _die(read, data)
    return {"side": whose, "die": die, "text": f"A {die} was {how} for {whose.title()} promotions"}


def _refit_loss(read: Reader, campaign: Campaign, side: str, data: Entry) -> Entry:
    unit = _unit(read, campaign, data).unit
    if unit.id not in (each.id for each in campaign.now.survivors(unit.group.side)):
        raise OutOfTurnError(f"{unit.name} is already lost.")
    return {"unit": unit.id, "text": f"{unit.name} was lost in the refit phase"}


def _next(read: Reader, campaign: Campaign, side: str, data: Entry) -> Entry:
    if not campaign.next_date:
        raise OutOfTurnError("The campaign is over.")
    return {"text": f"The campaign moved on to {campaign.next_date}"}


def _unit(read: Reader, campaign: Campaign, data: Entry) -> Fielded:
    id = read.choice(data.get("unit"), "unit", campaign.now.units)
    read.finish()
    return campaign.now.units[id]


def _die(read: Reader, data: Entry) -> tuple[int, str]:
    if is_blank(given := data.get("die")):
        return secrets.randbelow(6) + 1, "rolled"
    if die := Reader().number(given, "die", 6):
        return die, "entered"
    read.fault("die", "A die shows 1 to 6.")
    return 1, ""


READERS = {
    "ready": _ready,
    "fanatic": _fanatic,
    "report": _report,
    "end-roll": _end_roll,
    "result": _result,
    "promotion": _promotion,
    "refit-loss": _refit_loss,
    "next": _next,
}
