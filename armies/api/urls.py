from django.urls import path, re_path
from rest_framework.routers import SimpleRouter

from . import catalogue, docs
from .errors import NoSuchRoute
from .forces import Forces
from .generate import Generate
from .importing import Import
from .keys import Keys
from .roster import ROSTER_FORMATS, Roster
from .validate import Validate

app_name = "api"

router = SimpleRouter()
router.register("units", catalogue.Units, "unit")
router.register("weapons", catalogue.Weapons, "weapon")
router.register("selectors", catalogue.Selectors, "selector")
router.register("emplacements", catalogue.Emplacements, "emplacement")
router.register("rules", catalogue.Rules, "rule")
router.register("rulings", catalogue.Rulings, "ruling")
router.register("forces", Forces, "force")

urlpatterns = [
    # First, as routes are tried in order and this is the busiest.
    path("validate/", Validate.as_view(), name="validate"),
    *router.urls,
    path("import/", Import.as_view(), name="import"),
    path("keys/", Keys.as_view(), name="keys"),
    path("schema/", docs.Schema.as_view(), name="schema"),
    path("docs/", docs.docs, name="docs"),
    path("generate/", Generate.as_view(), name="generate"),
    *(
        path(f"roster/{name}/", Roster.as_view(format_name=name), name=f"roster-{name}")
        for name in ROSTER_FORMATS
    ),
    # Last, so that a mistyped address gets the API's error shape and not a web page.
    re_path("", NoSuchRoute.as_view(), name="no-such-route"),
]
