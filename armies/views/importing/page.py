"""The import page, which is the form or the preview."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import patch_cache_control
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods

from ...catalogue import current_rulebook
from ...engine.evaluate import evaluate
from ...engine.translation import gettext as _
from ...importers.battlescribe import limits
from ...services import forces, rates
from ...web.visitors import Visitor
from .form import ImportForm
from .preview import build_preview


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def import_list(request: HttpRequest) -> HttpResponse:
    """Size comes before CSRF, whose check would read the body and end in Django's bare 400."""
    declared = request.META.get("CONTENT_LENGTH") or ""
    if declared.isdecimal() and int(declared) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return _form_page(request, ImportForm(current_rulebook()), 413, str(limits.TOO_LARGE))
    response = _import_list(request)
    if request.method == "POST":
        # Save sets a cookie. Without scripts, Back would then offer only to send the form again.
        del response["Vary"]
        patch_cache_control(response, private=True)
    return response


@csrf_protect
def _import_list(request: HttpRequest) -> HttpResponse:
    rulebook = current_rulebook()
    if request.method != "POST":
        return _form_page(request, ImportForm(rulebook))
    form = ImportForm(rulebook, request.POST, request.FILES)
    rates.spend(request, rates.IMPORTING if form.is_new_list else rates.CORRECTING)
    is_valid = form.is_valid() and not form.refused
    if form.wants_to_edit:
        return _form_page(request, form)
    if form.imported is None:
        return _form_page(request, form, status=413 if form.too_large else 400)
    if "save" in form.buttons and is_valid:
        return _save(request, form)

    state = form.state
    verdict = evaluate(rulebook, form.force())
    preview = build_preview(form.imported.report, verdict, state, form.refused)
    state.platoons = [[line.id for line in platoon.lines] for platoon in preview.platoons]
    state.shown = preview.editor.shown if preview.editor else {}
    # htmx swaps in a 422, but no 400.
    status = 200 if is_valid else 422 if "HX-Request" in request.headers else 400
    # On a phone, a refused Save would otherwise show its reason out of sight.
    form.fields["points"].widget.attrs["autofocus"] = status == 400 and "points" in form.errors
    context = {"form": form, "preview": preview}
    return render(request, "importing/preview.html", context, status=status)


def _save(request: HttpRequest, form: ImportForm) -> HttpResponse:
    rates.spend(request, rates.CREATING)
    visitor = Visitor(request)
    saved, is_new = forces.start_once(visitor.get_or_create_owner(), form.force(), form.state.token)
    title = forces.title_of(saved)
    if is_new:
        messages.success(request, _("Imported {title}.", title=title))
    else:
        messages.success(request, _("Imported already, as {title}.", title=title))
    return visitor.set_cookie(redirect(saved))


def _form_page(
    request: HttpRequest, form: ImportForm, status: int = 200, error: str = ""
) -> HttpResponse:
    errors = [error] if error else form.non_field_errors()
    context = {"form": form, "errors": errors, "megabytes": limits.MEGABYTES}
    return render(request, "importing/form.html", context, status=status)
