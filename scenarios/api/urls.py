from rest_framework.routers import SimpleRouter

from .scenarios import Scenarios

app_name = "scenarios-api"

router = SimpleRouter()
router.register("scenarios", Scenarios, "scenario")

urlpatterns = [
    *router.urls,
]
