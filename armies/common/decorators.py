"""Decorators for views."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

View = Callable[..., HttpResponse]
NO_STORE = {"Cache-Control": "no-store"}


def no_store(view: View) -> View:
    """For a page that shows a secret or is opened by one: no cache or search engine keeps it."""

    @wraps(view)
    def unindexed(request: HttpRequest, **arguments: Any) -> HttpResponse:
        response = view(request, **arguments)
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return never_cache(unindexed)
