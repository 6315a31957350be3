"""Scenarios and translations in Django's admin. Importing each module registers its pages."""

from . import scenarios, translations

__all__ = ["scenarios", "translations"]
