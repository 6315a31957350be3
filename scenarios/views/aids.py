"""The table aids. A page's whole state is in its address: its answers, and `dice`."""

from fractions import Fraction
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import replace_url

from armies.common.serializers import validated
from armies.engine import words
from armies.engine.document import DocumentError
from armies.engine.translation import gettext as _

from ..aids import all_aids
from ..aids.rolls import Roll
from ..aids.serializers import AidRollRequestSerializer


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "aids/index.html", {"aids": all_aids().values()})


@require_safe
@never_cache
def aid(request: HttpRequest, slug: str) -> HttpResponse:
    """`die` adds a real die, and `roll` throws the rest. Neither stays in the address."""
    if slug not in all_aids():
        raise Http404
    table, asked = all_aids()[slug], request.GET.dict()
    answers = {key: asked[key] for key in table.questions if key in asked}
    dice = f"{asked.get('dice', '')} {asked.get('die', '')}".replace(",", " ").split()
    try:
        roll = validated(AidRollRequestSerializer, {"answers": answers, "dice": dice}, aid=table)
    except DocumentError as error:
        # The good answers stand. No die is read, as it would be read against the wrong answers.
        faults = [(fault.path.removeprefix("answers."), fault.message) for fault in error.faults]
        good = {key: answers[key] for key in answers.keys() - dict(faults)}
        roll = validated(AidRollRequestSerializer, {"answers": good}, aid=table)
        return render(request, "aids/aid.html", _context(roll) | {"faults": faults}, status=400)
    if "roll" in asked:
        roll = roll.finish()
    if "HX-Request" in request.headers:
        return replace_url(render(request, "aids/reading.html", _context(roll)), _url(roll))
    if asked.keys() & {"die", "roll"}:
        return redirect(_url(roll))
    return render(request, "aids/aid.html", _context(roll))


def _url(roll: Roll) -> str:
    aid, answers = roll.attempt.aid, roll.attempt.answers
    query = {key: value for key, value in answers.items() if value != aid.questions[key].default}
    if roll.dice:
        query["dice"] = ",".join(map(str, roll.dice))
    return f"{reverse('aid', args=[aid.slug])}?{urlencode(query, safe=',')}".rstrip("?")


def _context(roll: Roll) -> dict[str, Any]:
    attempt = roll.attempt
    # Once a roll is complete, the next die starts another.
    current = roll if roll.wanted else Roll(attempt)
    return {
        "aid": attempt.aid,
        "aids": all_aids().values(),
        "attempt": attempt,
        "questions": [(q, attempt.answers[key]) for key, q in attempt.aid.questions.items()],
        "modifier": words.signed(attempt.modifier) if attempt.modifier else "",
        "odds": [
            (odds, _percent(odds.chance), _percent(odds.at_least_once)) for odds in attempt.odds
        ],
        "off_table": next((r.remark for r in attempt.readings if r.off_table), ""),
        "roll": roll,
        "current": current,
    }


def _percent(chance: Fraction) -> str:
    """Only a certainty reads 100%."""
    if Fraction(999, 1000) < chance < 1:
        return _("over 99.9%")
    return f"{round(float(chance) * 100, 1):g}%"
