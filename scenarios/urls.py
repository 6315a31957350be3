from django.urls import path

from .views import aids, home

urlpatterns = [
    path("", home.home, name="home"),
    path("aids/", aids.index, name="aids"),
    path("aids/<slug:slug>/", aids.aid, name="aid"),
]
