from django.urls import path

from scenarios.multiplayer.views import delete, replace_link

from . import views
from .services import LINKS

urlpatterns = [
    path("", views.battle_list, name="dinant"),
    path("<uuid:id>/", views.battle_links, name="dinant-host"),
    path("<uuid:id>/delete/", delete, {"links": LINKS, "then": "dinant"}, name="dinant-delete"),
    path("<uuid:id>/links/<slug:seat>/", replace_link, {"links": LINKS}, "dinant-replace-link"),
    path("play/<token>/", views.BattlePageView.as_view(), name="dinant-play"),
    path("play/<token>/poll/", views.BattlePollView.as_view(), name="dinant-poll"),
    path("play/<token>/odds/", views.odds_panel, name="dinant-odds"),
    path("play/<token>/move/", views.BattleTapView.as_view(), name="dinant-move"),
]
