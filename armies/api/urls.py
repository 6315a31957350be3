from django.urls import path
from rest_framework.routers import SimpleRouter

from . import catalogue, docs
from .choices import ChoicesView
from .collection import CollectionView
from .forces import ForceViewSet
from .generate import GenerateView
from .importing import ImportView
from .keys import KeysView
from .roster import ROSTER_FORMATS, RosterDataView, RosterView
from .validate import ValidateView

app_name = "api"

router = SimpleRouter()
router.register("sides", catalogue.SideViewSet, "side")
router.register("units", catalogue.UnitViewSet, "unit")
router.register("weapons", catalogue.WeaponViewSet, "weapon")
router.register("selectors", catalogue.SelectorViewSet, "selector")
router.register("emplacements", catalogue.EmplacementViewSet, "emplacement")
router.register("rules", catalogue.SpecialRuleViewSet, "rule")
router.register("rulings", catalogue.RulingViewSet, "ruling")
router.register("forces", ForceViewSet, "force")

urlpatterns = [
    # First, as routes are tried in order and this is the busiest.
    path("validate/", ValidateView.as_view(), name="validate"),
    *router.urls,
    path("choices/", ChoicesView.as_view(), name="choices"),
    path("collection/", CollectionView.as_view(), name="collection"),
    path("import/", ImportView.as_view(), name="import"),
    path("keys/", KeysView.as_view(), name="keys"),
    path("schema/", docs.SchemaView.as_view(), name="schema"),
    path("docs/", docs.docs, name="docs"),
    path("generate/", GenerateView.as_view(), name="generate"),
    path("roster/json/", RosterDataView.as_view(), name="roster-json"),
    *(
        path(f"roster/{name}/", RosterView.as_view(format_name=name), name=f"roster-{name}")
        for name in ROSTER_FORMATS
    ),
]
