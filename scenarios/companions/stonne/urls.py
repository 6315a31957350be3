from django.urls import path

from scenarios.multiplayer.urls import host_urls, player_urls

from .services import LINKS
from .views import charts, play

order_of_battle = play.CampaignPageView.as_view(template_name="stonne/order.html")

urlpatterns = [
    path("", charts.index, name="stonne"),
    path("new/", charts.new, name="stonne-new"),
    path("example.csv", charts.example_csv, name="stonne-example"),
    *host_urls(LINKS, "stonne/host.html", "stonne"),
    path("<uuid:id>/chart/", charts.chart, name="stonne-chart"),
    path("<uuid:id>/chart.csv", charts.chart_csv, name="stonne-chart-csv"),
    *player_urls(play.CampaignPageView, "act"),
    path("play/<token>/<int:number>/", play.CampaignPageView.as_view(), name="stonne-firefight"),
    path("play/<token>/<int:number>/order/", order_of_battle, name="stonne-order"),
]
