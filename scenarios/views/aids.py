"""The table aids. A page's whole state is in its address: its answers, and `dice`."""

from itertools import zip_longest
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from armies.common.serializers import validated
from armies.engine.document import DocumentError

from ..aids.rolls import Roll
from ..aids.serializers import AidRollRequestSerializer
from ..aids.tables import FACES
from ..aids.translated import translated_aids
from .aid_lookup import lookup, odds_html


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "aids/index.html", {"aids": translated_aids().values()})


@require_safe
@never_cache
def aid(request: HttpRequest, slug: str) -> HttpResponse:
    """`die` adds a real die, and `roll` throws the rest. Neither stays in the address."""
    if not (table := translated_aids().get(slug)):
        raise Http404
    asked = request.GET.dict()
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
        "aids": translated_aids().values(),
        "attempt": attempt,
        "questions": [(q, attempt.answers[key]) for key, q in attempt.aid.questions.items()],
        "odds": odds_html(attempt),
        "roll": roll,
        "current": current,
        "faces": zip_longest(FACES, current.wanted.faces if current.wanted else (), fillvalue=""),
        "lookup": lookup(attempt.aid, get_language()),
    }
