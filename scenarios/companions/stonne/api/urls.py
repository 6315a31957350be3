from django.urls import path
from rest_framework.routers import SimpleRouter

from . import views

app_name = "stonne-api"

router = SimpleRouter()
router.register("campaigns", views.CampaignViewSet, "campaign")
router.register("play", views.CampaignPlayViewSet, "play")

urlpatterns = [path("play/", views.CampaignPlayViewSet.as_view({"get": "state"})), *router.urls]
