from django.urls import path

from ..multiplayer import views
from .services import LINKS
from .views import play, setup

HOSTED = {"links": LINKS}

urlpatterns = [
    path("games/", setup.index, name="games"),
    path("games/<uuid:id>/", setup.host, name="game"),
    path("games/<uuid:id>/delete/", views.delete, HOSTED | {"then": "games"}, name="delete-game"),
    path(
        "games/<uuid:id>/links/<slug:seat>/", views.replace_link, HOSTED, name="replace-game-link"
    ),
    path("play/<token>/", play.GamePageView.as_view(), name="play"),
    path("play/<token>/poll/", play.GamePollView.as_view(), name="poll"),
    path("play/<token>/tap/", play.GameTapView.as_view(), name="tap"),
    path("play/<token>/pack/", play.pack, name="pack"),
    path("play/<token>/roster/<slug:side>/", play.roster, name="game-roster"),
    path("play/<token>/force/", setup.create_force, name="raise-force"),
    path("play/<token>/attach/<uuid:id>/", setup.attach, name="attach-force"),
]
