from django.urls import path
from rest_framework.routers import SimpleRouter

from . import views

app_name = "stonne-api"

router = SimpleRouter()
router.register("campaigns", views.CampaignViewSet, "campaign")

urlpatterns = [
    path("play/", views.CampaignStateView.as_view(), name="play"),
    path("play/purchase/", views.PurchaseView.as_view(), name="purchase"),
    path("play/purchase/undo/", views.PurchaseUndoView.as_view(), name="undo-purchase"),
    path("play/entries/", views.CampaignActionView.as_view(), name="entries"),
    path("play/undo/", views.CampaignUndoView.as_view(), name="undo"),
    path("play/redo/", views.CampaignRedoView.as_view(), name="redo"),
    *router.urls,
]
