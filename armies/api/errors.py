"""One shape for every error: {"errors": [{"path": …, "message": …}]}."""

from typing import Any, NoReturn

from django.core.exceptions import SuspiciousOperation
from django.core.signals import got_request_exception
from django.db import DatabaseError
from django.urls import resolve
from django.utils.log import log_response
from rest_framework import status, views
from rest_framework.exceptions import MethodNotAllowed, NotFound, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from ..common.conflicts import ConflictError
from ..common.heavy import BusyError, ClientLeftError
from ..common.serializers import faults_in
from ..engine import words
from ..engine.document import DocumentError, Fault, TooLargeError
from ..engine.document.errors import quoted
from ..engine.generator import NoLegalForceError
from ..engine.translation import gettext as _
from ..services.rates import RateLimitedError


def exception_handler(error: Exception, context: dict[str, Any]) -> Response:
    if isinstance(error, RateLimitedError | DatabaseError | BusyError | ClientLeftError):
        # config.errors answers these, for pages and the API alike.
        raise error
    if isinstance(error, TooLargeError):
        return Response(error.as_json(), status.HTTP_413_REQUEST_ENTITY_TOO_LARGE)
    if isinstance(error, DocumentError):
        return Response(error.as_json(), status.HTTP_400_BAD_REQUEST)
    if isinstance(error, NoLegalForceError):
        fault = Fault("" if error.cheapest is None else "points", str(error))
        return Response(DocumentError(fault).as_json(), status.HTTP_422_UNPROCESSABLE_ENTITY)
    if isinstance(error, ConflictError):
        return Response(_error(str(error)), status.HTTP_409_CONFLICT)
    if isinstance(error, SuspiciousOperation):
        return Response(_error(str(error)), status.HTTP_400_BAD_REQUEST)

    response = views.exception_handler(error, context)
    if response is None:
        return _server_error(error, context["request"])
    if isinstance(error, ValidationError):
        response.data = DocumentError(*faults_in(error.detail)).as_json()
    elif isinstance(error, MethodNotAllowed):
        methods = [method for method in context["view"].allowed_methods if method != "OPTIONS"]
        asked = context["request"].method
        response.data = _error(
            _(
                "This route takes {methods}, not {asked}.",
                methods=words.listed(methods, "or"),
                asked=asked,
            )
        )
    else:
        response.data = _error(str(response.data["detail"]))
    return response


class NotFoundView(views.APIView):
    authentication_classes = ()
    schema = None

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> NoReturn:
        route = quoted(request.path)
        if resolve(f"{request.path_info}/").url_name == "no-such-route":
            message = _("The API has no route {route}.", route=route)
        else:
            message = _("The API has no route {route}. Add a slash at the end.", route=route)
        raise NotFound(message)


def _error(message: str) -> dict[str, Any]:
    return DocumentError(Fault("", message)).as_json()


def _server_error(error: Exception, request: Request) -> Response:
    """Signalled and logged as Django would, so that no bug hides behind a tidy reply."""
    got_request_exception.send(sender=None, request=request)
    message = _(
        "Something went wrong in Rivoli, not in your request. The server's log has the cause."
    )
    response = Response(_error(message), status.HTTP_500_INTERNAL_SERVER_ERROR)
    log_response("Server error: %s", request.path, response=response, exception=error)
    return response
