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

from armies.engine import words
from armies.engine.document.fields import Fields

from ..aids import all_aids
from ..aids.parse import read_attempt, read_roll
from ..aids.rolls import Roll


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "aids/index.html", {"aids": all_aids().values()})


@require_safe
@never_cache
def aid(request: HttpRequest, slug: str) -> HttpResponse:
    """`die` adds a real die, and `roll` throws the rest. Neither stays in the address."""
    if slug not in all_aids():
        raise Http404
    fields, asked = Fields(), request.GET.dict()
    attempt = read_attempt(fields, all_aids()[slug], asked)
    dice = f"{asked.get('dice', '')} {asked.get('die', '')}".replace(",", " ").split()
    roll = read_roll(fields, attempt, dice, "dice")
    if fields.faults:
        return render(
            request, "aids/aid.html", _shown(roll) | {"faults": fields.faults}, status=400
        )
    if "roll" in asked:
        roll = roll.finish()
    if "HX-Request" in request.headers:
        return replace_url(render(request, "aids/reading.html", _shown(roll)), _address(roll))
    if asked.keys() & {"die", "roll"}:
        return redirect(_address(roll))
    return render(request, "aids/aid.html", _shown(roll))


def _address(roll: Roll) -> str:
    aid, answers = roll.attempt.aid, roll.attempt.answers
    query = {key: value for key, value in answers.items() if value != aid.questions[key].default}
    if roll.dice:
        query["dice"] = ",".join(map(str, roll.dice))
    return f"{reverse('aid', args=[aid.slug])}?{urlencode(query, safe=',')}".rstrip("?")


def _shown(roll: Roll) -> dict[str, Any]:
    attempt = roll.attempt
    # Once a roll is whole, the next die starts another.
    going = roll if roll.wanted else Roll(attempt)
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
        "going": going,
    }


def _percent(chance: Fraction) -> str:
    """Only a certainty reads 100%."""
    if Fraction(999, 1000) < chance < 1:
        return "over 99.9%"
    return f"{round(float(chance) * 100, 1):g}%"
