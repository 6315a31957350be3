"""A player's answers and dice, from the page or the API. The context holds the `aid`."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from armies.common.serializers import ListField, StrictSerializer
from armies.engine import words
from armies.engine.document.errors import quoted
from armies.engine.translation import gettext as _, ngettext

from .attempt import Attempt
from .rolls import Roll
from .tables import FACES, NO, YES


class AnswerField(s.Field[str, Any, str, Any]):
    """One of the choices of the question that the field is named for. Blank gives its default."""

    def to_internal_value(self, data: Any) -> str:
        question = self.context["aid"].questions[self.field_name]
        if isinstance(data, bool) and question.is_tick:
            return YES if data else NO
        slug: str = question.default if data == "" else str(data).strip().lower()
        if slug in question.choices:
            return slug
        values = {"question": question.name, "answer": quoted(slug), "limit": len(question.choices)}
        if question.each:
            message = _("{question} must be a number from 1 to {limit}, not {answer}.", **values)
        else:
            choices = words.listed((f"`{choice}`" for choice in question.choices), "or")
            message = _("{question} must be {choices}, not {answer}.", choices=choices, **values)
        raise s.ValidationError(message)


@extend_schema_field({"type": "object", "additionalProperties": {"type": "string"}})
class AnswersSerializer(StrictSerializer):
    def get_fields(self) -> dict[str, Any]:
        questions = self.context["aid"].questions
        return {slug: AnswerField(default=questions[slug].default) for slug in questions}


class DiceField(ListField):
    """A bad die is reported under the list's own path."""

    child = s.IntegerField(min_value=FACES[0], max_value=FACES[-1])

    def run_child_validation(self, data: list[Any]) -> list[int]:
        faces = [str(face).strip().lower() for face in data]
        if wrong := [quoted(face) for face in faces if face not in map(str, FACES)]:
            raise s.ValidationError([_("A die shows 1 to 6, not {face}.", face=f) for f in wrong])
        return list(map(int, faces))


class AidRollRequestSerializer(StrictSerializer):
    answers = AnswersSerializer(required=False, help_text="A choice's slug, by question's slug.")
    dice = DiceField(required=False, help_text="Real dice, in order. Rivoli rolls any others.")

    def validate(self, attrs: dict[str, Any]) -> Roll:
        answers = attrs.get("answers") or self.fields["answers"].run_validation({})
        dice = attrs.get("dice", [])
        roll = Roll(Attempt(self.context["aid"], answers)).add(dice)
        if len(roll.dice) == len(dice):
            return roll
        message = _("This roll takes no dice, not {given:,}.", given=len(dice))
        if roll.dice:
            message = ngettext(
                "This roll takes {count} die, not {given:,}.",
                "This roll takes {count} dice, not {given:,}.",
                len(roll.dice),
                given=len(dice),
            )
        raise s.ValidationError({"dice": message})
