from django.apps import AppConfig


class DinantConfig(AppConfig):
    name = "scenarios.companions.dinant"
    label = "dinant"
