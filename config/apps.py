from django.apps import AppConfig
from django.core.signals import request_started
from django.db.backends.signals import connection_created

from . import sqlite


class HostingConfig(AppConfig):
    """It has no models. As an app, it can replace Django's `migrate`."""

    name = "config"

    def ready(self) -> None:
        connection_created.connect(sqlite.note_file)
        request_started.connect(sqlite.close_if_replaced)
