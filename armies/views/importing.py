"""Importing a list: upload or paste, preview, save."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods

from ..catalogue import current_rulebook
from ..engine.evaluate import evaluate
from ..engine.translation import gettext as _
from ..importers.battlescribe import limits
from ..services import forces, rates
from ..web.visitors import Visitor
from .import_form import ImportForm
from .import_preview import build_preview


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def import_list(request: HttpRequest) -> HttpResponse:
    """Size comes before CSRF, whose check would read the body and end in Django's bare 400."""
    declared = request.META.get("CONTENT_LENGTH") or ""
    if declared.isdecimal() and int(declared) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return _form_page(request, ImportForm(current_rulebook()), 413, str(limits.TOO_LARGE))
    return _import_list(request)


@csrf_protect
def _import_list(request: HttpRequest) -> HttpResponse:
    rulebook = current_rulebook()
    if request.method != "POST":
        return _form_page(request, ImportForm(rulebook))
    rates.spend(request, rates.IMPORTING)
    form = ImportForm(rulebook, request.POST, request.FILES)
    is_valid = form.is_valid()
    if form.imported is None:
        return _form_page(request, form, status=413 if form.too_large else 400)

    if request.POST.get("do") == "edit":
        return _form_page(request, form)
    if request.POST.get("do") == "save" and is_valid:
        rates.spend(request, rates.CREATING)
        visitor = Visitor(request)
        saved = forces.start(visitor.get_or_create_owner(), form.force())
        messages.success(request, _("Imported {title}.", title=rulebook.title_of(saved.force)))
        return visitor.set_cookie(redirect(saved))
    preview = build_preview(form.imported.report, evaluate(rulebook, form.force()))
    # htmx swaps in a 422, but no 400.
    status = 200 if is_valid else 422 if "HX-Request" in request.headers else 400
    # On a phone, a refused Save would otherwise show its reason out of sight.
    form.fields["points"].widget.attrs["autofocus"] = status == 400
    context = {"form": form, "preview": preview}
    return render(request, "importing/preview.html", context, status=status)


def _form_page(
    request: HttpRequest, form: ImportForm, status: int = 200, error: str = ""
) -> HttpResponse:
    errors = [error] if error else form.non_field_errors()
    context = {"form": form, "errors": errors, "megabytes": limits.MEGABYTES}
    return render(request, "importing/form.html", context, status=status)
