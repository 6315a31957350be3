"""A roster as a file or as text to copy: for its owner, and for whoever has its link."""

from dataclasses import replace
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from ..catalogue import current_rulebook
from ..common.addresses import url_to_share
from ..common.decorators import no_store
from ..engine.collection import Collection
from ..engine.document import DocumentError
from ..engine.evaluate import evaluate
from ..models import SavedForce
from ..roster.formats import FORMATS, attachment
from ..roster.print_options import read_print_options
from ..roster.text import roster_text
from ..services import collections, links, rates
from ..web.visitors import own_force
from .sharing import dead_link, linked_force


@require_safe
@no_store
def own(request: HttpRequest, id: UUID, format: str) -> HttpResponse:
    saved = own_force(request, id)
    token = links.find(saved.pk, links.READ)
    back = reverse("roster", args=[id])
    return _download(request, saved, format, token, back, collections.in_use(saved.owner))


@require_safe
@no_store
def shared(request: HttpRequest, token: str, format: str) -> HttpResponse:
    if (saved := linked_force(token)) is None:
        return dead_link(request)
    return _download(request, saved, format, token, back=reverse("shared", args=[token]))


@require_safe
@no_store
def own_text(request: HttpRequest, id: UUID) -> HttpResponse:
    saved, file = own_force(request, id), reverse("download", args=[id, "text"])
    return _text(
        request, saved, file, reverse("roster", args=[id]), collections.in_use(saved.owner)
    )


@require_safe
@no_store
def shared_text(request: HttpRequest, token: str) -> HttpResponse:
    if (saved := linked_force(token)) is None:
        return dead_link(request)
    file = reverse("download-shared", args=[token, "text"])
    return _text(request, saved, file, back=reverse("shared", args=[token]))


def _download(
    request: HttpRequest,
    saved: SavedForce,
    format: str,
    token: str | None,
    back: str,
    collection: Collection | None = None,
) -> HttpResponse:
    if format not in FORMATS:
        raise Http404
    rates.spend(request, rates.PDFS, when=format == "pdf")
    link = url_to_share(request, reverse("shared", args=[token])) if token else ""
    try:
        options = read_print_options(request.GET.get("paper"), request.GET.getlist("parts"), link)
        options = replace(options, collection=collection)
        return attachment(evaluate(current_rulebook(), saved.force), FORMATS[format], options)
    except DocumentError as error:
        # Such as a QR code, asked for in a tab that was opened before the link was revoked.
        messages.error(request, error.faults[0].message)
        return redirect(back)


def _text(
    request: HttpRequest,
    saved: SavedForce,
    file: str,
    back: str,
    collection: Collection | None = None,
) -> HttpResponse:
    verdict = evaluate(current_rulebook(), saved.force)
    text = roster_text(verdict, collection)
    context = {"verdict": verdict, "text": text, "file": file, "back": back}
    return render(request, "roster/text.html", context)
