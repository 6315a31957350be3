"""What happens to a request before Django's own middleware sees it."""

import codecs
import logging
from collections.abc import Callable
from contextlib import nullcontext, suppress
from ipaddress import ip_address
from time import perf_counter

from django.conf import settings
from django.core.exceptions import BadRequest, MiddlewareNotUsed
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.encoding import escape_uri_path

from armies.common import heavy, write_lock

from .errors import SECONDS_TO_RETRY, unserved
from .health import is_healthy
from .transfers import JOB, REFUSAL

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
        if is_healthy():
            return JsonResponse({"status": "ok"}, headers=headers)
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


def heavy_work(get_response: Handler) -> Handler:
    """Lets what follows wait for a turn in a queue of armies.common.heavy, and ends that turn."""
    is_sqlite = connection.vendor == "sqlite"

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if error := request.META.get(REFUSAL):
            return unserved(request, error)
        with (
            heavy.running(request.META.get(JOB) or heavy.Job()),
            connection.execute_wrapper(write_lock.wait_in_queue) if is_sqlite else nullcontext(),
        ):
            try:
                heavy.expect_body(request.META.get("CONTENT_LENGTH") or "")
            except (heavy.BusyError, heavy.ClientLeftError) as error:
                return unserved(request, error)
            return get_response(request)

    return middleware


class CompressionMiddleware(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        """A range counts the file's own bytes, so it is sent as it is."""
        if "Content-Range" in response:
            return response
        return super().process_response(request, response)


def supported_charset(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.encoding and not codecs.lookup(request.encoding).name.startswith(CHARSETS):
            raise BadRequest(f"The charset {request.encoding!r} is not supported.")
        return get_response(request)

    return middleware
