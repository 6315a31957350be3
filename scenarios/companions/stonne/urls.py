from django.urls import path

from ...multiplayer import views
from .services import SEATING
from .views import charts, play

urlpatterns = [
    path("", charts.index, name="stonne"),
    path("new/", charts.new, name="stonne-new"),
    path("example.csv", charts.example_csv, name="stonne-example"),
    path("<uuid:id>/", charts.host, name="stonne-host"),
    path("<uuid:id>/chart/", charts.chart, name="stonne-chart"),
    path("<uuid:id>/chart.csv", charts.chart_csv, name="stonne-chart-csv"),
    path(
        "<uuid:id>/delete/",
        views.delete,
        {"seating": SEATING, "then": "stonne"},
        name="stonne-delete",
    ),
    path(
        "<uuid:id>/links/<slug:seat>/",
        views.replace_link,
        {"seating": SEATING},
        name="stonne-replace-link",
    ),
    path("play/<token>/", play.play, name="stonne-play"),
    path("play/<token>/poll/", play.poll, name="stonne-poll"),
    path("play/<token>/act/", play.act, name="stonne-act"),
    path("play/<token>/<int:number>/", play.play, name="stonne-firefight"),
    path("play/<token>/<int:number>/order/", play.order_of_battle, name="stonne-order"),
]
