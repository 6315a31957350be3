from django.urls import path

from .seating import pages
from .services.games import SEATING
from .views import aids, briefs, games, home, muster, pack, play, reference

urlpatterns = [
    path("", home.home, name="home"),
    path("scenarios/", briefs.index),
    path("scenarios/<slug:slug>/", briefs.scenario, name="scenario"),
    path("scenarios/<slug:slug>/map.svg", briefs.table, name="scenario-map"),
    path("reference/", reference.search, name="reference"),
    path("reference/<slug:section>/", reference.search, name="reference"),
    path("reference/<slug:section>/<slug:slug>/", reference.article, name="reference"),
    path("aids/", aids.index, name="aids"),
    path("aids/<slug:slug>/", aids.aid, name="aid"),
    path("more-games/", home.more_games, name="more-games"),
    path("games/", games.index, name="games"),
    path("games/<uuid:id>/", games.host, name="game"),
    path(
        "games/<uuid:id>/delete/",
        pages.delete,
        {"seating": SEATING, "then": "games"},
        name="delete-game",
    ),
    path(
        "games/<uuid:id>/links/<slug:seat>/",
        pages.replace_link,
        {"seating": SEATING},
        name="replace-game-link",
    ),
    path("play/<token>/", play.play, name="play"),
    path("play/<token>/poll/", play.poll, name="poll"),
    path("play/<token>/tap/", play.tap, name="tap"),
    path("play/<token>/pack/", pack.pack, name="pack"),
    path("play/<token>/roster/<slug:side>/", play.roster, name="game-roster"),
    path("play/<token>/force/", muster.raise_force, name="raise-force"),
    path("play/<token>/attach/<uuid:id>/", muster.attach, name="attach-force"),
]
