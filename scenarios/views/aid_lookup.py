"""All that an aid's page could show, for static/js/aids.js to look up with no server."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from typing import Any

from django.template.loader import render_to_string

from armies.engine import words
from armies.engine.caching import edition_cache
from armies.engine.translation import active_grammar, gettext as _

from ..aids import Aid, Attempt
from ..aids.rolls import FollowUpRoll, NextDie
from ..aids.tables import FACES, FollowUp, Outcome


# Aids are compared by all their texts, so a changed translation is another key.
@edition_cache(maxsize=32)
def lookup(aid: Aid, language: str) -> dict[str, Any]:
    """`language` is the active one. An attempt's key is its answers, in the questions' order."""
    attempts: dict[str, Any] = {}
    odds: dict[tuple[object, ...], str] = {}
    for attempt in _attempts(aid):
        # Many answers give the same odds, which are then drawn once.
        same = (attempt.modifier, attempt.count, *(row.outcome.slug for row in attempt.odds))
        if same not in odds:
            odds[same] = odds_html(attempt)
        attempts[" ".join(attempt.answers.values())] = {
            "odds": list(odds).index(same),
            "settled": attempt.settled and attempt.settled.slug,
            "dice": [
                {"label": label, "prompt": NextDie(label, ()).prompt} for label in attempt.labels
            ],
            "readings": [
                {"outcome": reading.outcome.slug, "sum": reading.sum, "remark": reading.remark}
                for reading in attempt.readings
            ],
        }
    return {
        "defaults": [(slug, question.default) for slug, question in aid.questions.items()],
        "outcomes": list(map(_outcome, aid.outcomes.values())),
        "odds": list(odds.values()),
        "attempts": attempts,
    }


def odds_html(attempt: Attempt) -> str:
    context = {
        "attempt": attempt,
        "modifier": words.signed(attempt.modifier) if attempt.modifier else "",
        "odds": [
            (odds, _percent(odds.chance), _percent(odds.at_least_once)) for odds in attempt.odds
        ],
        "off_table": next((r.remark for r in attempt.readings if r.off_table), ""),
    }
    return render_to_string("aids/odds.html", context)


def _attempts(aid: Aid) -> Iterator[Attempt]:
    for answers in product(*(question.choices for question in aid.questions.values())):
        yield Attempt(aid, dict(zip(aid.questions, answers, strict=True)))


def _outcome(outcome: Outcome) -> dict[str, Any]:
    return {
        "slug": outcome.slug,
        "name": outcome.name,
        "tally": words.labelled(outcome.name, "{count}"),
        "short": outcome.short,
        "text": outcome.text,
        "followUps": list(map(_follow_up, outcome.then)),
    }


def _follow_up(follow_up: FollowUp) -> dict[str, Any]:
    return {
        "prompt": NextDie(follow_up.name, follow_up.faces).prompt,
        "faces": follow_up.faces,
        "sentences": [FollowUpRoll(follow_up, face).sentence for face in FACES],
    }


def _percent(chance: Fraction) -> str:
    """Only a certainty reads 100%."""
    if Fraction(999, 1000) < chance < 1:
        return _("over 99.9%")
    return _("{percent}%", percent=active_grammar().number(round(float(chance) * 100, 1), "g"))
