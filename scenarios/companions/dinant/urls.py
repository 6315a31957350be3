from django.urls import path

from scenarios.multiplayer.views import delete, replace_link

from .services import LINKS
from .views import host, play

urlpatterns = [
    path("", host.battle_list, name="dinant"),
    path("<uuid:id>/", host.battle_links, name="dinant-host"),
    path("<uuid:id>/delete/", delete, {"links": LINKS, "then": "dinant"}, name="dinant-delete"),
    path("<uuid:id>/links/<slug:seat>/", replace_link, {"links": LINKS}, "dinant-replace-link"),
    path("play/<token>/", play.BattlePageView.as_view(), name="dinant-play"),
    path("play/<token>/poll/", play.BattlePollView.as_view(), name="dinant-poll"),
    path("play/<token>/odds/", play.odds_panel, name="dinant-odds"),
    path("play/<token>/move/", play.BattleTapView.as_view(), name="dinant-move"),
]
