from django.urls import path
from rest_framework.routers import SimpleRouter

from . import views

router = SimpleRouter()
router.register("games", views.GameViewSet, "game")
router.register("play", views.GamePlayViewSet, "play")

urlpatterns = [path("play/", views.GamePlayViewSet.as_view({"get": "state"})), *router.urls]
