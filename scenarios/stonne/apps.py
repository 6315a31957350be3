from django.apps import AppConfig


class StonneConfig(AppConfig):
    name = "scenarios.stonne"
    label = "stonne"
