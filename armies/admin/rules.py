from django.contrib import admin

from armies.models import GeneralRule, Rule

from .base import FieldLayout, Inline, ListingAdmin

SENTENCE: FieldLayout = [("kind", "position"), "text", "source", "rulings"]
MATCHES: FieldLayout = ["units", "except_units", ("kinds", "armies", "settings")]
EFFECT: FieldLayout = ["qualities", "count", "vehicles", "option", "special_rule"]


class RuleInline(Inline):
    model = Rule
    fieldsets = [
        (None, {"fields": SENTENCE}),
        ("The units that it matches", {"fields": MATCHES, "classes": ["collapse"]}),
        ("What it does to them", {"fields": EFFECT, "classes": ["collapse"]}),
    ]


@admin.register(GeneralRule)
class GeneralRuleAdmin(ListingAdmin):
    list_display = ["slug", "kind", "text"]
    list_filter = ["kind"]
    search_fields = ["slug", "text"]
    fieldsets = [
        (None, {"fields": ["slug", *SENTENCE]}),
        ("The units that it matches", {"fields": MATCHES}),
        ("What it does to them", {"fields": EFFECT}),
    ]
