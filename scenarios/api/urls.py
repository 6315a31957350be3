from django.urls import path
from rest_framework.routers import SimpleRouter

from . import play
from .aids import Aids
from .games import Games
from .pack import PlayPack
from .scenarios import Scenarios

app_name = "scenarios-api"

router = SimpleRouter()
router.register("aids", Aids, "aid")
router.register("scenarios", Scenarios, "scenario")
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
