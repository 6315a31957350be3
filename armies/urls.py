from django.urls import path

from .views import builder, forces, start

urlpatterns = [
    path("new/<slug:side>/", start.start, name="start"),
    path("new/<slug:scenario>/<slug:side>/", start.start, name="start"),
    path("forces/", forces.index, name="forces"),
    path("forces/<uuid:id>/", builder.builder, name="builder"),
    path("forces/<uuid:id>/click/", builder.click, name="click"),
    path("forces/<uuid:id>/roster/", forces.roster, name="roster"),
    path("forces/<uuid:id>/copy/", forces.copy, name="copy"),
    path("forces/<uuid:id>/delete/", forces.delete, name="delete"),
    path("forces/<uuid:id>/restore/", forces.restore, name="restore"),
]
