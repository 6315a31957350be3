from django.urls import path

from .views import aids, games, home, muster, play

urlpatterns = [
    path("", home.home, name="home"),
    path("aids/", aids.index, name="aids"),
    path("aids/<slug:slug>/", aids.aid, name="aid"),
    path("games/", games.index, name="games"),
    path("games/<uuid:id>/", games.host, name="game"),
    path("games/<uuid:id>/delete/", games.delete, name="delete-game"),
    path("games/<uuid:id>/links/<slug:seat>/", games.replace_link, name="replace-game-link"),
    path("play/<token>/", play.play, name="play"),
    path("play/<token>/poll/", play.poll, name="poll"),
    path("play/<token>/tap/", play.tap, name="tap"),
    path("play/<token>/roster/<slug:side>/", play.roster, name="game-roster"),
    path("play/<token>/force/", muster.raise_force, name="raise-force"),
    path("play/<token>/attach/<uuid:id>/", muster.attach, name="attach-force"),
]
