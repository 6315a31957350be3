from django.urls import path
from rest_framework.routers import SimpleRouter

from . import play
from .campaigns import CampaignViewSet

app_name = "stonne-api"

router = SimpleRouter()
router.register("campaigns", CampaignViewSet, "campaign")

urlpatterns = [
    path("play/", play.CampaignStateView.as_view(), name="play"),
    path("play/purchase/", play.PurchaseView.as_view(), name="purchase"),
    path("play/purchase/undo/", play.PurchaseUndoView.as_view(), name="undo-purchase"),
    path("play/entries/", play.CampaignActionView.as_view(), name="entries"),
    path("play/undo/", play.CampaignUndoView.as_view(), name="undo"),
    path("play/redo/", play.CampaignRedoView.as_view(), name="redo"),
    *router.urls,
]
