from django.urls import path
from rest_framework.routers import SimpleRouter

from ..serializers import ACTION_SERIALIZERS
from . import views

app_name = "dinant-api"

router = SimpleRouter()
router.register("battles", views.BattleViewSet, "battle")

urlpatterns = [
    path("odds/", views.CombatOddsView.as_view(), name="odds"),
    path("play/", views.BattlePlayViewSet.as_view({"get": "state"}), name="play"),
    *(path(f"play/{name}/", views.action_view(name), name=name) for name in ACTION_SERIALIZERS),
    *router.urls,
]
