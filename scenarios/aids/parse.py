"""Reads a player's answers and dice. Each fault is noted in `fields`, under its field's name."""

from collections.abc import Mapping
from typing import Any

from armies.engine import words
from armies.engine.document.errors import quoted
from armies.engine.document.fields import Fields, join

from .attempt import Attempt
from .rolls import Roll
from .tables import FACES, NO, YES, Aid, Question


def read_attempt(fields: Fields, aid: Aid, given: Mapping[str, Any], path: str = "") -> Attempt:
    """An answer that is left out, or at fault, is the question's default."""
    questions = aid.questions.items()
    return Attempt(aid, {k: _answer(fields, q, given.get(k), join(path, k)) for k, q in questions})


def read_roll(fields: Fields, attempt: Attempt, given: list[Any], path: str) -> Roll:
    """After any fault no die is read, since it would be read against the wrong answers."""
    faces = [_face(fields, value, path) for value in given]
    if fields.faults:
        return Roll(attempt)
    roll = Roll(attempt).add(faces)
    if len(roll.dice) < len(faces):
        wanted = words.counted(len(roll.dice), "die", "dice") if roll.dice else "no dice"
        fields.fault(path, f"This roll takes {wanted}, not {len(faces):,}.")
        return Roll(attempt)
    return roll


def _answer(fields: Fields, question: Question, value: Any, path: str) -> str:
    if value is None or value == "":
        return question.default
    if isinstance(value, bool) and question.is_tick:
        return YES if value else NO
    slug = _plain(value)
    if slug in question.choices:
        return slug
    choices = words.listed((f"`{choice}`" for choice in question.choices), "or")
    offered = f"a number from 1 to {len(question.choices)}" if question.each else choices
    fields.fault(path, f"{question.name} must be {offered}, not {quoted(slug)}.")
    return question.default


def _face(fields: Fields, value: Any, path: str) -> int:
    if (face := _plain(value)) in map(str, FACES):
        return int(face)
    fields.fault(path, f"A die shows {FACES[0]} to {FACES[-1]}, not {quoted(face)}.")
    return FACES[0]


def _plain(value: Any) -> str:
    return str(value).strip().lower()
