"""Errors that no view answers for itself: a page, or the API's error shape under /api/."""

import logging
import sqlite3

from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import OperationalError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import trigger_client_event

from armies.common.heavy import BusyError, ClientLeftError
from armies.engine.document import DocumentError, Fault, TooLargeError
from armies.engine.translation import gettext as _
from armies.services.rates import RateLimitedError

from . import sqlite

SECONDS_TO_RETRY = 5
SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}
# SQLSTATE classes: no connection, out of resources, shutting down, and a failing disk.
POSTGRESQL_OUTAGES = ("08", "53", "57", "58")

logger = logging.getLogger("rivoli")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        logger.warning("RIVOLI_ALLOWED_HOSTS lacks %r.", request.META.get("HTTP_HOST", ""))
        message = _(
            "This site doesn't answer to the name in the address. "
            "If you run it, add that name to RIVOLI_ALLOWED_HOSTS."
        )
        return error_response(request, 400, _("Wrong address"), message)
    if isinstance(exception, RequestDataTooBig):
        return error_response(
            request, 400, _("Too much to read"), _("What was sent is too large for Rivoli.")
        )
    message = _("Rivoli couldn't read what was sent, so nothing was changed.")
    return error_response(request, 400, _("Message garbled"), message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(
        request, 403, _("Out of bounds"), _("You don't have permission to do that.")
    )


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _(
        "Nothing was changed, because Rivoli couldn't tell that the form came from its own page. "
        "Go back, reload the page and try again. Cookies must be allowed for this site."
    )
    return error_response(request, 403, _("This page has expired"), message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_api(request):
        message = _("There is no such route. The API is under /api/v1/.")
    else:
        message = _(
            "The address may be mistyped, or what was here may have been deleted. "
            "A force opens only in the browser that made it, or one joined to it."
        )
    return error_response(request, 404, _("Not on the map"), message)


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("The fault is in Rivoli, not in what you did. The server's log has the cause.")
    return error_response(request, 500, _("Something went wrong"), message)


def unserved(request: HttpRequest, error: Exception) -> HttpResponse:
    """For a BusyError, a ClientLeftError, or the TimeoutError of a body that stalled."""
    if isinstance(error, BusyError):
        response = error_response(request, 503, _("Wait your turn"), str(error), SECONDS_TO_RETRY)
    elif isinstance(error, ClientLeftError):
        # Only the log sees it. The number is nginx's.
        response = HttpResponse(status=499, reason="Client Left")
    else:
        message = _(
            "What you sent stopped arriving, so nothing was changed. "
            "Check your connection, and try again."
        )
        response = error_response(request, 408, _("Message cut off"), message)
    return response


class ErrorPageMiddleware(MiddlewareMixin):
    """Answers the errors that Django has no handler for: 405, 413, 429 and 503."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, RateLimitedError):
            response = error_response(request, 429, _("Hold your fire"), str(error), error.seconds)
            # On this event static/js/queue.js drops the click, and says why.
            return trigger_client_event(response, "refused", {"message": str(error)})
        if isinstance(error, TooLargeError):
            return error_response(request, 413, _("Too large"), str(error))
        if sqlite.is_damage(error):
            logger.error("%s", sqlite.advice(connection.settings_dict["NAME"], error))
            message = _("Rivoli's database is damaged. Tell whoever runs this site.")
            return error_response(request, 503, _("The line is down"), message, SECONDS_TO_RETRY)
        if isinstance(error, BusyError | ClientLeftError):
            return unserved(request, error)
        if is_outage(error):
            logger.error("The database is unavailable: %s", " ".join(str(error).split()))
            message = _("Rivoli can't reach its database just now. Try again in a few seconds.")
            return error_response(request, 503, _("The line is down"), message, SECONDS_TO_RETRY)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code == 405 and not response.content:
            message = _("This address can't be opened that way. Use the button that leads to it.")
            response.content = error_response(request, 405, _("No way through"), message).content
        return response


def is_outage(error: Exception) -> bool:
    """The drivers call some bugs operational too, such as a missing table or a deadlock."""
    if not isinstance(error, OperationalError):
        return False
    if isinstance(cause := error.__cause__, sqlite3.Error):
        return getattr(cause, "sqlite_errorcode", 0) & 0xFF in SQLITE_OUTAGES
    state: str | None = getattr(cause, "sqlstate", None)
    return state is None or state.startswith(POSTGRESQL_OUTAGES)


def error_response(
    request: HttpRequest, status: int, heading: str, message: str, retry_after: int = 0
) -> HttpResponse:
    response: HttpResponse
    if _is_api(request):
        response = JsonResponse(DocumentError(Fault("", message)).as_json(), status=status)
    else:
        # Rendered without the request, so that nothing on the page can need the database.
        context = {"status": status, "heading": heading, "message": message}
        context |= {
            "passing": retry_after or status in (408, 500),
            "posted": request.method == "POST",
        }
        response = HttpResponse(render_to_string("error.html", context), status=status)
    if retry_after:
        response["Retry-After"] = retry_after
    add_never_cache_headers(response)
    return response


def _is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")
