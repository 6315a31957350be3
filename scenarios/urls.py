from django.urls import include, path

from .views import aids, home, quick_reference, reference, styles

urlpatterns = [
    path("", home.home, name="home"),
    path("generated.css", styles.stylesheet, name="generated-css"),
    path("scenarios/", home.scenarios),
    path("scenarios/<slug:slug>/", home.scenario, name="scenario"),
    path("scenarios/<slug:slug>/map.svg", home.map_image, name="scenario-map"),
    path("scenarios/<slug:slug>/thumbnail.svg", home.map_thumbnail, name="scenario-thumbnail"),
    path("reference/", reference.search, name="reference"),
    path("reference/quick/", quick_reference.page, name="quick-reference"),
    path("reference/<slug:section>/", reference.search, name="reference"),
    path("reference/<slug:section>/<slug:slug>/", reference.article, name="reference"),
    path("aids/", aids.index, name="aids"),
    path("aids/<slug:slug>/", aids.aid, name="aid"),
    path("more-games/", home.more_games, name="more-games"),
    path("", include("scenarios.games.urls")),
]
