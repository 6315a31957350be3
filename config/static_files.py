"""Static files that a browser keeps for good, yet never after they change, with no build step."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware

from .transfers import REFUSAL

IMMUTABLE = "public, max-age=31536000, immutable"


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        version = _version(name) if name and not settings.DEBUG else ""
        return super().url(name) + (f"?v={version}" if version else "")


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> Any:
        return self.get_response(request) if REFUSAL in request.META else super().__call__(request)

    def serve(self, static_file: Any, request: HttpRequest) -> HttpResponse:
        response: HttpResponse = super().serve(static_file, request)
        name = request.path_info.removeprefix(self.static_prefix)
        # A stylesheet names a font with no version, so a changed font needs a new file name.
        lasts = name.endswith(".woff2") or request.GET.get("v") == _version(name)
        response["Cache-Control"] = IMMUTABLE if lasts else "no-cache"
        return response


@cache
def _version(name: str) -> str:
    found = finders.find(name)
    if not (found and Path(found).is_file()):
        return ""
    return hashlib.sha256(Path(found).read_bytes()).hexdigest()[:12]
