from django.urls import path
from rest_framework.routers import SimpleRouter

from . import views

app_name = "dinant-api"

router = SimpleRouter()
router.register("battles", views.Battles, "battle")

urlpatterns = [
    path("odds/", views.Odds.as_view(), name="odds"),
    path("play/", views.Play.as_view(), name="play"),
    path("play/bands/", views.Bands.as_view(), name="bands"),
    path("play/fight/", views.Fight.as_view(), name="fight"),
    path("play/superiority/", views.Superiority.as_view(), name="superiority"),
    path("play/settle/", views.Settle.as_view(), name="settle"),
    path("play/call-off/", views.CallOff.as_view(), name="call-off"),
    path("play/reveal/", views.Reveal.as_view(), name="reveal"),
    path("play/share/", views.Share.as_view(), name="share"),
    path("play/undo/", views.Undo.as_view(), name="undo"),
    *router.urls,
]
