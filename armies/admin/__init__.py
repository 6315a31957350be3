"""The catalogue in Django's admin. Importing each module registers its pages."""

from django.contrib import admin

from . import deletions, reference, rules, selectors, sides, terms, units

__all__ = ["deletions", "reference", "rules", "selectors", "sides", "terms", "units"]

admin.site.site_header = admin.site.site_title = "Rivoli"
admin.site.index_title = "The catalogue"
