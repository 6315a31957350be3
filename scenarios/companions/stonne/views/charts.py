"""The host's pages: entering the chart, correcting it, and handing out the links."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from armies.common.decorators import no_store
from armies.engine.document import DocumentError, Fault
from armies.services import rates
from armies.services.revisions import ConflictError
from armies.web.visitors import Visitor
from scenarios.multiplayer.views import hosted

from .. import services, sheet
from ..core.chart import Chart
from ..models import SavedCampaign
from .chart_form import ChartForm

PAGE = 10


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    own = SavedCampaign.objects.filter(owner=Visitor(request).owner).order_by("-created")
    page = Paginator(own, PAGE).get_page(request.GET.get("page"))
    return render(request, "stonne/index.html", {"page": page})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new(request: HttpRequest) -> HttpResponse:
    def create(name: str, chart: Chart) -> HttpResponse:
        rates.spend(request, rates.CREATING)
        visitor = Visitor(request)
        return visitor.remember(redirect(services.create(visitor.claim(), name, chart)))

    if "example" in request.POST:
        return create("Example campaign", sheet.example())
    return _edit(request, ChartForm("", None), create, {})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def chart(request: HttpRequest, id: UUID) -> HttpResponse:
    saved = hosted(request, services.SEATING, id)

    def correct(name: str, chart: Chart) -> HttpResponse:
        services.correct_chart(saved, chart, name)
        messages.success(request, "The chart is saved. Prices and verdicts now follow it.")
        return redirect(saved)

    form, earlier = ChartForm(str(saved), saved.campaign.chart), saved.document["earlier_chart"]
    if earlier and "earlier" in request.GET:
        form.show(Chart.stored(earlier))
        form.notice = "This is the chart as it was before the last correction. Save to restore it."
    return _edit(request, form, correct, {"saved": saved})


@require_safe
@no_store
def host(request: HttpRequest, id: UUID) -> HttpResponse:
    saved = hosted(request, services.SEATING, id)
    context = {"saved": saved, "made_up": sheet.is_made_up(saved.campaign.chart)}
    return render(request, "stonne/host.html", {**context, "paths": services.SEATING.paths(saved)})


@require_safe
def example_csv(request: HttpRequest) -> HttpResponse:
    return _download(sheet.EXAMPLE.read_text(encoding="utf-8"), "stonne-made-up-example.csv")


@require_safe
@never_cache
def chart_csv(request: HttpRequest, id: UUID) -> HttpResponse:
    saved = hosted(request, services.SEATING, id)
    return _download(sheet.write_sheet(saved.campaign.chart), "stonne-chart.csv")


def _edit(
    request: HttpRequest,
    form: ChartForm,
    save: Callable[[str, Chart], HttpResponse],
    context: dict[str, Any],
) -> HttpResponse:
    """A file only fills the form, so that the player sees how it was read before it is saved."""
    if request.method == "POST":
        form.take(request.POST)
        try:
            if file := request.FILES.get("file"):
                rates.spend(request, rates.IMPORTING)
                form.load(file)
            elif "load" in request.POST:
                raise DocumentError(Fault("", "Choose a CSV file first."))
            elif "more" not in request.POST:
                name, chart = form.read()
                return save(name, chart)
        except DocumentError as error:
            form.faults = error.faults
        except ConflictError as error:
            form.faults = (Fault("", str(error)),)
    status = 400 if form.faults else 200
    return render(request, "stonne/chart.html", {"form": form, **context}, status=status)


def _download(text: str, name: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(text, content_type="text/csv; charset=utf-8", headers=headers)
