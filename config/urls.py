from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import include, path, re_path

from armies.api.errors import NotFoundView
from armies.services import rates

from . import offline

handler400 = "config.errors.bad_request"
handler403 = "config.errors.forbidden"
handler404 = "config.errors.not_found"
handler500 = "config.errors.server_error"


def sign_in(request: HttpRequest) -> HttpResponse:
    rates.spend(request, rates.SIGNING_IN, when=request.method not in ("GET", "HEAD"))
    return admin.site.login(request)


urlpatterns = [
    # Routes are tried in order, and validate/ is the busiest.
    path("api/v1/", include("armies.api.urls")),
    path("api/v1/dinant/", include("scenarios.companions.dinant.api.urls")),
    path("api/v1/stonne/", include("scenarios.companions.stonne.api.urls")),
    path("api/v1/", include("scenarios.api.urls")),
    # After the API's routes, so that a mistyped one gets its error shape and not a web page.
    re_path("^api/v1/", NotFoundView.as_view(), name="no-such-route"),
    path("", include("scenarios.urls")),
    path("", include("armies.urls")),
    path("dinant/", include("scenarios.companions.dinant.urls")),
    path("stonne/", include("scenarios.companions.stonne.urls")),
    path("manifest.webmanifest", offline.manifest, name="manifest"),
    path("service-worker.js", offline.service_worker, name="service-worker"),
    path("offline/", offline.page, name="offline"),
    path("admin/login/", sign_in),
    path("admin/", admin.site.urls),
]
