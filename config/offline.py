"""What makes Rivoli installable, and lets its pages open with no signal. See docs/offline.md."""

import hashlib
import json
from functools import cache
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from armies.common.shipped import SHIPPED_DIR
from armies.engine.translation import gettext as _

from .messages import BACKGROUND_HEADER

ICONS = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    app = {
        "name": "Rivoli",
        "description": _("Army lists for The Liberation of Paris"),
        "lang": get_language(),
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": "#f1ead8",
        "theme_color": "#23211c",
        "icons": [
            {
                "src": static(f"icons/{name}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in ICONS
        ],
        "shortcuts": [
            {"name": _("Games"), "url": reverse("games")},
            {"name": _("Table aids"), "url": reverse("aids")},
            {"name": _("Quick reference"), "url": reverse("quick-reference")},
        ],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A browser installs a new worker when this changes. At the root, it serves every page."""
    site = {
        # So that a change of language, like a release, has every copy fetched anew.
        "release": f"{_release()}-{get_language()}",
        "startPage": reverse("home"),
        "offlinePage": reverse("offline"),
        "backgroundHeader": BACKGROUND_HEADER,
    }
    scripts = [static("js/offline_store.js"), static("js/offline_worker.js")]
    source = f"const SITE = {json.dumps(site)};\nimportScripts(...{json.dumps(scripts)});\n"
    return HttpResponse(source, content_type="text/javascript")


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "offline.html")


@cache
def _release() -> str:
    """Also tells apart two checkouts that have one version number."""
    digest = hashlib.sha256(version("rivoli").encode())
    for folder in (*settings.STATICFILES_DIRS, *settings.LOCALE_PATHS, SHIPPED_DIR / "templates"):
        for file in sorted(filter(Path.is_file, Path(folder).rglob("*"))):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:12]
