from django.urls import include, path

from ..multiplayer.urls import host_urls, player_urls
from .services.setup import LINKS
from .views import attaching, play, setup

urlpatterns = [
    path("games/", setup.index, name="games"),
    path("games/", include(host_urls(LINKS, "games/host.html", "games", setup.host_context))),
    path("games/<uuid:id>/change/", setup.change, name="change-game"),
    *player_urls(play.GamePageView, "tap"),
    path("play/<token>/history/", play.history, name="game-history"),
    path("play/<token>/pack/", play.pack, name="pack"),
    path("play/<token>/roster/<slug:side>/", play.roster, name="game-roster"),
    path("play/<token>/force/", attaching.create_force, name="raise-force"),
    path("play/<token>/attach/<uuid:id>/", attaching.attach, name="attach-force"),
    path("play/<token>/restore/", attaching.restore, name="restore-force"),
]
