from django.urls import path

from ...multiplayer import views
from .services import SEATING
from .views import host, play

HOSTED = {"seating": SEATING}

urlpatterns = [
    path("", host.front, name="dinant"),
    path("<uuid:id>/", host.host, name="dinant-host"),
    path("<uuid:id>/delete/", views.delete, HOSTED | {"then": "dinant"}, name="dinant-delete"),
    path("<uuid:id>/links/<slug:seat>/", views.replace_link, HOSTED, name="dinant-replace-link"),
    path("play/<token>/", play.play, name="dinant-play"),
    path("play/<token>/poll/", play.poll, name="dinant-poll"),
    path("play/<token>/odds/", play.odds, name="dinant-odds"),
    path("play/<token>/move/", play.move, name="dinant-move"),
]
