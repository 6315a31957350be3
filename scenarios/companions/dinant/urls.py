from django.urls import path

from scenarios.multiplayer.urls import host_urls, player_urls

from . import views
from .services import LINKS

urlpatterns = [
    path("", views.battle_list, name="dinant"),
    *host_urls(LINKS, "dinant/host.html", "dinant"),
    *player_urls(views.BattlePageView, "move"),
    path("play/<token>/odds/", views.odds_panel, name="dinant-odds"),
]
