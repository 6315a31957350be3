"""The sides' colours are catalogue data, and the content security policy allows no inline style."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from armies.catalogue import current_rulebook
from armies.roster.styles import generated_css, generated_css_version


@require_safe
def stylesheet(request: HttpRequest) -> HttpResponse:
    rulebook = current_rulebook()
    is_current = request.GET.get("v") == generated_css_version(rulebook)
    caching = "public, max-age=31536000, immutable" if is_current else "no-cache"
    return HttpResponse(generated_css(rulebook), "text/css", headers={"Cache-Control": caching})
