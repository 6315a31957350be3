from django.urls import path
from rest_framework.routers import SimpleRouter

from . import play
from .host import Games
from .pack import PlayPack

router = SimpleRouter()
router.register("games", Games, "game")

urlpatterns = [
    path("play/", play.Play.as_view(), name="play"),
    path("play/force/", play.PlayForce.as_view(), name="play-force"),
    path("play/generate/", play.PlayGenerate.as_view(), name="play-generate"),
    path("play/start/", play.PlayStart.as_view(), name="play-start"),
    path("play/marks/", play.PlayMarks.as_view(), name="play-marks"),
    path("play/undo/", play.PlayUndo.as_view(), name="play-undo"),
    path("play/pack/", PlayPack.as_view(), name="play-pack"),
    *router.urls,
]
