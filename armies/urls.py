from django.urls import path

from .views import builder, devices, downloads, forces, sharing, start
from .views.collection import page, reach, spreadsheet
from .views.importing.page import import_list

urlpatterns = [
    path("new/<slug:side>/", start.start, name="start"),
    path("new/<slug:scenario>/<slug:side>/", start.start, name="start"),
    path("import/", import_list, name="import"),
    path("forces/", forces.index, name="forces"),
    path("forces/<uuid:id>/", builder.builder, name="builder"),
    path("forces/<uuid:id>/click/", builder.click, name="click"),
    path("forces/<uuid:id>/game/", builder.game, name="force-game"),
    path("forces/<uuid:id>/roster/", forces.roster, name="roster"),
    path("forces/<uuid:id>/roster/text/", downloads.own_text, name="text"),
    path("forces/<uuid:id>/download/<slug:format>/", downloads.own, name="download"),
    path("forces/<uuid:id>/copy/", forces.copy, name="copy"),
    path("forces/<uuid:id>/delete/", forces.delete, name="delete"),
    path("forces/<uuid:id>/restore/", forces.restore, name="restore"),
    path("forces/<uuid:id>/share/", sharing.share, name="share"),
    path("forces/<uuid:id>/share/revoke/", sharing.revoke, name="revoke"),
    path("shared/<token>/", sharing.shared, name="shared"),
    path("shared/<token>/copy/", sharing.copy, name="copy-shared"),
    path("shared/<token>/text/", downloads.shared_text, name="text-shared"),
    path("shared/<token>/download/<slug:format>/", downloads.shared, name="download-shared"),
    path("collection/", page.index, name="collection"),
    path("collection/click/", page.click, name="collection-click"),
    path("collection/csv/", spreadsheet.download, name="collection-csv"),
    path("collection/import/", spreadsheet.upload, name="collection-import"),
    path("collection/what-can-i-field/", reach.index, name="collection-reach"),
    path("devices/", devices.index, name="devices"),
    path("devices/join/", devices.join, name="join"),
    path("devices/new-key/", devices.new_key, name="new-key"),
    path("devices/sign-out-others/", devices.sign_out_others, name="sign-out-others"),
]
