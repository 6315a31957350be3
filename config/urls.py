from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("scenarios.urls")),
    path("", include("armies.urls")),
    path("admin/", admin.site.urls),
    path("api/v1/", include("scenarios.api.urls")),
    path("api/v1/", include("armies.api.urls")),
]
