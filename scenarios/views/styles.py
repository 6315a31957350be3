"""The sides' colours are catalogue data, and the content security policy allows no inline style."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from armies.catalogue import current_rulebook
from armies.roster.styles import generated_css, generated_css_version


@require_safe
def stylesheet(request: HttpRequest) -> HttpResponse:
    rulebook = current_rulebook()
    headers = caching(request, generated_css_version(rulebook))
    return HttpResponse(generated_css(rulebook), "text/css", headers=headers)


def caching(request: HttpRequest, version: str) -> dict[str, str]:
    """What is asked for by its current version never changes."""
    is_current = request.GET.get("v") == version
    return {"Cache-Control": "public, max-age=31536000, immutable" if is_current else "no-cache"}
