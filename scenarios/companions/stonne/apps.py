from django.apps import AppConfig


class StonneConfig(AppConfig):
    name = "scenarios.companions.stonne"
    label = "stonne"
