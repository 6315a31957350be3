"""Chooses each request's language, and remembers the player's choice."""

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.utils import translation
from django.utils.cache import add_never_cache_headers, patch_vary_headers
from django.utils.encoding import escape_uri_path
from django.utils.http import escape_leading_slashes
from django.utils.translation.trans_real import parse_accept_lang_header

from armies.common.languages import LANGUAGES, SWITCH, first_spoken

from .middleware import Handler


def language(get_response: Handler) -> Handler:
    """Not Django's LocaleMiddleware, as the API reads no cookie and the admin is in English."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        is_page = not request.path_info.startswith("/api/")
        if is_page and request.method == "GET" and request.GET.get(SWITCH) in LANGUAGES:
            return _switch(request)
        with translation.override(code := _language_of(request, is_page)):
            response = get_response(request)
        # What never changes has no words.
        if "immutable" not in response.get("Cache-Control", ""):
            # Back must still find a POST's page after a cookie has been set.
            by_cookie = is_page and request.method != "POST"
            patch_vary_headers(response, ["Accept-Language", *["Cookie"] * by_cookie])
            response["Content-Language"] = code
        return response

    return middleware


def _language_of(request: HttpRequest, is_page: bool) -> str:
    if request.path_info.startswith("/admin/"):
        return settings.LANGUAGE_CODE
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "") if is_page else ""
    accepted = parse_accept_lang_header(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
    codes = [chosen, *(code for code, weight in accepted if weight)]
    return first_spoken(codes) or settings.LANGUAGE_CODE


def _switch(request: HttpRequest) -> HttpResponseBase:
    query = request.GET.copy()
    code = query.pop(SWITCH)[-1]
    path = escape_leading_slashes(escape_uri_path(request.path))
    response = HttpResponseRedirect(f"{path}?{query.urlencode()}" if query else path)
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        code,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.HTTPS,
        httponly=True,
        samesite="Lax",
    )
    add_never_cache_headers(response)
    return response
