from django.urls import path
from rest_framework.routers import SimpleRouter

from . import views

router = SimpleRouter()
router.register("games", views.GameViewSet, "game")

urlpatterns = [
    path("play/", views.GameDetailView.as_view(), name="play"),
    path("play/force/", views.GameForceView.as_view(), name="play-force"),
    path("play/generate/", views.GameGenerateView.as_view(), name="play-generate"),
    path("play/start/", views.GameStartView.as_view(), name="play-start"),
    path("play/marks/", views.GameMarkView.as_view(), name="play-marks"),
    path("play/undo/", views.GameUndoView.as_view(), name="play-undo"),
    path("play/pack/", views.GamePackView.as_view(), name="play-pack"),
    *router.urls,
]
