from django.apps import AppConfig


class DinantConfig(AppConfig):
    name = "scenarios.dinant"
    label = "dinant"
