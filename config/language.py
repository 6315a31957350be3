"""Chooses each request's language, and serves the switch."""

from django.http import HttpRequest, HttpResponseBase
from django.utils import translation

from .middleware import Handler


def language(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        with translation.override(translation.get_language_from_request(request)):
            return get_response(request)

    return middleware
