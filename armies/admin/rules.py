from django.contrib import admin

from armies.engine.vocabulary import QUALITIES
from armies.models import GeneralRule, Rule

from .base import FieldLayout, Inline, ListingAdmin

SENTENCE: FieldLayout = [("kind", "position"), "text", "source", "rulings"]
MATCHES: FieldLayout = ["units", "except_units", ("kinds", "armies", "settings")]
EFFECT: FieldLayout = [
    *("qualities", ("count", "min"), "vehicles", "option", ("options", "max")),
    *("special_rule", "choices", "if_chosen"),
]
PRICES: FieldLayout = [(f"cost_{quality}", f"extra_man_{quality}") for quality in QUALITIES]
PRICE_OR_FREE: FieldLayout = [*PRICES, "needs_count", "needs_units", "is_copy"]


class RuleInline(Inline):
    model = Rule
    fieldsets = [
        (None, {"fields": SENTENCE}),
        ("The units that it matches", {"fields": MATCHES, "classes": ["collapse"]}),
        ("What it does to them", {"fields": EFFECT, "classes": ["collapse"]}),
        ("Another price, or a free unit", {"fields": PRICE_OR_FREE, "classes": ["collapse"]}),
    ]


@admin.register(GeneralRule)
class GeneralRuleAdmin(ListingAdmin):
    list_display = ["slug", "kind", "text"]
    list_filter = ["kind"]
    search_fields = ["slug", "text"]
    fieldsets = [
        (None, {"fields": ["slug", *SENTENCE, "selectors"]}),
        ("The units that it matches", {"fields": MATCHES}),
        ("What it does to them", {"fields": EFFECT}),
        ("Another price, or a free unit", {"fields": PRICE_OR_FREE, "classes": ["collapse"]}),
    ]
