from django.urls import include, path
from rest_framework.routers import SimpleRouter

from .aids import AidViewSet
from .scenarios import ScenarioViewSet

app_name = "scenarios-api"

router = SimpleRouter()
router.register("aids", AidViewSet, "aid")
router.register("scenarios", ScenarioViewSet, "scenario")

urlpatterns = [path("", include("scenarios.games.api.urls")), *router.urls]
