"""Puts a log entry's action and values into words."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from armies.engine import words
from armies.engine.translation import Message, gettext_lazy as _

from . import figures, labels
from .state import all_face_down


def describe(action: str, values: dict[str, Any]) -> str:
    # Release 1.0.0 kept only a line's English words.
    return values.get("text") or " ".join(map(str, _sentences(action, values)))


def _sentences(action: str, values: dict[str, Any]) -> Iterator[Message]:
    match action:
        case "bands":
            starts = words.listed_lazy(map(str, values["starts"]))
            yield _("Your bands: categories 2 to 5 start at margins of {starts}.", starts=starts)
        case "fight":
            yield from (_shot(**shot) for shot in values["shots"])
        case "superiority":
            roll = labels.ROLL_WORDS[values["roll"]]
            yield _("Tactical Superiority takes a category off the {roll}.", roll=roll)
        case "call-off":
            yield _("The combat was called off after its dice, and no chit was drawn.")
        case "settle":
            yield from _settling(**values)
        case "reveal":
            yield from _chit(values)
        case "share":
            yield _("{face} is shared.", face=values["face"])
            yield from (_share(**share) for share in values["shares"])
            yield from map(_put_back, values.get("put_back", ()))
        case "undo":
            yield _("Undid {action}.", action=labels.ACTION_WORDS[values["action"]])


def _shot(side: str, kind: str, rolled: bool, value: int, margin: int, **more: Any) -> Message:
    if rolled:
        sentence = _("{shot} on {target}: rolled {die}, value {value}, margin {margin}.")
    else:
        sentence = _("{shot} on {target}: entered {die}, value {value}, margin {margin}.")
    numbers = {"value": labels.number(value), "margin": labels.number(margin)}
    return sentence.format(shot=labels.shot_name(kind, side), **numbers, **more)


def _settling(
    chits: Sequence[dict[str, Any]],
    eliminated: Sequence[str] = (),
    put_back: Sequence[dict[str, Any]] = (),
) -> Iterator[Message]:
    # Release 1.1.0 named an eliminated unit with its chit.
    for unit in [*eliminated, *filter(None, (chit.get("eliminated") for chit in chits))]:
        yield _("{unit} is eliminated.", unit=unit)
    if not chits:
        yield _("No unit is left to take a chit.") if eliminated else _("The combat had no effect.")
    yield from map(_put_back, put_back)
    yield from chain.from_iterable(map(_chit, chits))


def _put_back(chit: dict[str, Any]) -> Message:
    return _(
        "No unit is left under the {colour} chit on {place}, so it goes back to its pool unseen.",
        colour=labels.COLOUR_WORDS[chit["colour"]],
        place=labels.place(chit["units"], chit["hex"]),
    )


def _chit(chit: dict[str, Any]) -> Iterator[Message]:
    """One that was laid or, if it has a `face`, revealed."""
    colour, place = labels.COLOUR_WORDS[chit["colour"]], labels.place(chit["units"], chit["hex"])
    if chit["reshuffled"]:
        yield _("The {colour} pool was empty, so its spent chits were reshuffled.", colour=colour)
    if face := chit.get("face"):
        meaning, reason = labels.hits(*figures.HITS[face]), labels.REVEAL_REASONS[chit["reason"]]
        sentence = _("The {colour} chit on {place} is {face}: {meaning}. {reason}.")
        yield sentence.format(colour=colour, place=place, face=face, meaning=meaning, reason=reason)
    elif chit["owed"]:
        yield all_face_down(chit["colour"])
        yield _("One is owed to {place}.", place=place)
    else:
        yield _("A {colour} chit lies face down on {place}.", colour=colour, place=place)


def _share(unit: str, losses: int, retreats: int, eliminated: bool) -> Message:
    hits = labels.hits(losses, retreats)
    if eliminated:
        return _("{unit} takes {hits}, and is eliminated.", unit=unit, hits=hits)
    return _("{unit} takes {hits}.", unit=unit, hits=hits)
