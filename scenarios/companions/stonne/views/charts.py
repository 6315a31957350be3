"""The host's pages: entering the chart, correcting it, and handing out the links."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from armies.common.conflicts import ConflictError, StaleError
from armies.engine.document import DocumentError, Fault
from armies.engine.translation import gettext as _
from armies.services import rates
from armies.web.visitors import Visitor
from scenarios.multiplayer.views import hosted_game, hosted_games

from .. import services, sheet
from ..core.chart import Chart
from ..core.example import CAMPAIGN
from ..differences import differences
from ..forms import ChartForm


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "stonne/index.html", {"page": hosted_games(request, services.LINKS)})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new(request: HttpRequest) -> HttpResponse:
    def create(name: str, chart: Chart) -> HttpResponse:
        rates.spend(request, rates.CREATING)
        visitor = Visitor(request)
        saved = services.create(visitor.get_or_create_owner(), name, chart)
        return visitor.set_cookie(redirect(saved))

    if "example" in request.POST:
        return create(CAMPAIGN.text, sheet.example())
    return _edit(request, ChartForm("", None), create, {})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def chart(request: HttpRequest, id: UUID) -> HttpResponse:
    saved = hosted_game(request, services.LINKS, id)

    def correct(name: str, chart: Chart) -> HttpResponse:
        try:
            services.correct_chart(saved, name, chart, form.version)
        except StaleError:
            form.differences = list(differences(saved.campaign, name, chart))
            raise
        messages.success(request, _("The chart is saved. Prices and verdicts now follow it."))
        return redirect(saved)

    campaign, earlier = saved.campaign, saved.document["earlier_chart"]
    form = ChartForm(campaign.name, campaign.chart, campaign.chart_version)
    if earlier and "earlier" in request.GET:
        form.show(Chart.from_json(earlier))
        form.notice = _(
            "This is the chart as it was before the last correction. Save to restore it."
        )
    return _edit(request, form, correct, {"saved": saved})


@require_safe
def example_csv(request: HttpRequest) -> HttpResponse:
    return _download(sheet.example_text(), _("stonne-made-up-example.csv"))


@require_safe
@never_cache
def chart_csv(request: HttpRequest, id: UUID) -> HttpResponse:
    saved = hosted_game(request, services.LINKS, id)
    return _download(sheet.write(saved.campaign.chart), _("stonne-chart.csv"))


def _edit(
    request: HttpRequest,
    form: ChartForm,
    save: Callable[[str, Chart], HttpResponse],
    context: dict[str, Any],
) -> HttpResponse:
    """A file only fills the form, so that the player sees how it was read before it is saved."""
    if request.method == "POST":
        form.bind(request.POST)
        try:
            if file := request.FILES.get("file"):
                rates.spend(request, rates.IMPORTING)
                form.load(file)
            elif "load" in request.POST:
                raise DocumentError(Fault("", _("Choose a CSV file first.")))
            elif "more" not in request.POST:
                return save(*form.read())
        except DocumentError as error:
            form.faults = error.faults
        except ConflictError as error:
            form.faults = (Fault("", str(error)),)
    status = 400 if form.faults else 200
    return render(request, "stonne/chart.html", {"form": form, **context}, status=status)


def _download(text: str, name: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(text, content_type="text/csv; charset=utf-8", headers=headers)
