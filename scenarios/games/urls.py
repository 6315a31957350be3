from django.urls import path

from ..multiplayer import views
from .services import SEATING
from .views import forces, host, pack, play

urlpatterns = [
    path("games/", host.index, name="games"),
    path("games/<uuid:id>/", host.host, name="game"),
    path(
        "games/<uuid:id>/delete/",
        views.delete,
        {"seating": SEATING, "then": "games"},
        name="delete-game",
    ),
    path(
        "games/<uuid:id>/links/<slug:seat>/",
        views.replace_link,
        {"seating": SEATING},
        name="replace-game-link",
    ),
    path("play/<token>/", play.play, name="play"),
    path("play/<token>/poll/", play.poll, name="poll"),
    path("play/<token>/tap/", play.tap, name="tap"),
    path("play/<token>/pack/", pack.pack, name="pack"),
    path("play/<token>/roster/<slug:side>/", play.roster, name="game-roster"),
    path("play/<token>/force/", forces.raise_force, name="raise-force"),
    path("play/<token>/attach/<uuid:id>/", forces.attach, name="attach-force"),
]
