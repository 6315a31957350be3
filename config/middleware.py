"""What happens to a request before Django's own middleware sees it."""

import codecs
import logging
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from time import perf_counter

from django.conf import settings
from django.core.exceptions import BadRequest, MiddlewareNotUsed
from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.http.response import HttpResponseBase
from django.utils.encoding import escape_uri_path

from armies.models import Edition

from .errors import SECONDS_TO_RETRY

Handler = Callable[[HttpRequest], HttpResponseBase]

# Django decodes by any codec that a request names, and some, such as UTF-7, give half a character.
CHARSETS = ("ascii", "cp1252", "iso8859", "utf-8", "utf-16", "utf-32")

logger = logging.getLogger("rivoli.request")


def health(get_response: Handler) -> Handler:
    """Not a route, because a monitor calls by plain HTTP and by an address that isn't allowed."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info not in ("/health/", "/health"):
            return get_response(request)
        headers = {"Cache-Control": "no-store"}
        try:
            if Edition.objects.exists():
                return JsonResponse({"status": "ok"}, headers=headers)
        except DatabaseError as error:
            logger.error("The health check failed: %s", error)
        headers["Retry-After"] = str(SECONDS_TO_RETRY)
        return JsonResponse({"status": "unavailable"}, status=503, headers=headers)

    return middleware


def request_log(get_response: Handler) -> Handler:
    """One line for each request. It has no query and no address, as those are the player's."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        started = perf_counter()
        response = get_response(request)
        status = response.status_code
        if status >= 400 or not request.path.startswith(settings.STATIC_URL):
            took = (perf_counter() - started) * 1000
            logger.info(
                "%s %s %d %.0f ms", request.method, escape_uri_path(request.path), status, took
            )
        return response

    return middleware


def client_address(get_response: Handler) -> Handler:
    """Each proxy adds its caller to X-Forwarded-For. What comes before is the client's own word."""
    if not settings.PROXIES:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponseBase:
        callers = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
        with suppress(IndexError, ValueError):
            request.META["REMOTE_ADDR"] = str(ip_address(callers[-settings.PROXIES].strip()))
        return get_response(request)

    return middleware


def supported_charset(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.encoding and not codecs.lookup(request.encoding).name.startswith(CHARSETS):
            raise BadRequest(f"The charset {request.encoding!r} is not supported.")
        return get_response(request)

    return middleware
