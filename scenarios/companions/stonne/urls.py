from django.urls import path

from scenarios.multiplayer import views

from .services import LINKS
from .views import charts, play

HOST = {"links": LINKS}
order_of_battle = play.CampaignPageView.as_view(template_name="stonne/order.html")

urlpatterns = [
    path("", charts.index, name="stonne"),
    path("new/", charts.new, name="stonne-new"),
    path("example.csv", charts.example_csv, name="stonne-example"),
    path("<uuid:id>/", charts.host, name="stonne-host"),
    path("<uuid:id>/chart/", charts.chart, name="stonne-chart"),
    path("<uuid:id>/chart.csv", charts.chart_csv, name="stonne-chart-csv"),
    path("<uuid:id>/delete/", views.delete, {**HOST, "then": "stonne"}, name="stonne-delete"),
    path("<uuid:id>/links/<slug:seat>/", views.replace_link, HOST, name="stonne-replace-link"),
    path("play/<token>/", play.CampaignPageView.as_view(), name="stonne-play"),
    path("play/<token>/poll/", play.CampaignPollView.as_view(), name="stonne-poll"),
    path("play/<token>/act/", play.CampaignTapView.as_view(), name="stonne-act"),
    path("play/<token>/<int:number>/", play.CampaignPageView.as_view(), name="stonne-firefight"),
    path("play/<token>/<int:number>/order/", order_of_battle, name="stonne-order"),
]
