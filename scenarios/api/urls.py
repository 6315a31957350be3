from django.urls import include, path
from rest_framework.routers import SimpleRouter

from .aids import Aids
from .scenarios import Scenarios

app_name = "scenarios-api"

router = SimpleRouter()
router.register("aids", Aids, "aid")
router.register("scenarios", Scenarios, "scenario")

urlpatterns = [path("", include("scenarios.games.api.urls")), *router.urls]
