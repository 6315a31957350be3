from django.urls import path
from rest_framework.routers import SimpleRouter

from . import play
from .campaigns import Campaigns

app_name = "stonne-api"

router = SimpleRouter()
router.register("campaigns", Campaigns, "campaign")

urlpatterns = [
    path("play/", play.Play.as_view(), name="play"),
    path("play/purchase/", play.Purchase.as_view(), name="purchase"),
    path("play/purchase/undo/", play.UndoPurchase.as_view(), name="undo-purchase"),
    path("play/entries/", play.Entries.as_view(), name="entries"),
    path("play/undo/", play.Undo.as_view(), name="undo"),
    path("play/redo/", play.Redo.as_view(), name="redo"),
    *router.urls,
]
