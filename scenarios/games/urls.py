from django.urls import include, path

from ..multiplayer.urls import host_urls, player_urls
from .services.setup import LINKS
from .views import play, setup

urlpatterns = [
    path("games/", setup.index, name="games"),
    path("games/", include(host_urls(LINKS, "games/host.html", "games", setup.host_context))),
    *player_urls(play.GamePageView, "tap"),
    path("play/<token>/pack/", play.pack, name="pack"),
    path("play/<token>/roster/<slug:side>/", play.roster, name="game-roster"),
    path("play/<token>/force/", setup.create_force, name="raise-force"),
    path("play/<token>/attach/<uuid:id>/", setup.attach, name="attach-force"),
]
