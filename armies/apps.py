from django.apps import AppConfig
from django.utils import translation

from .engine.translation import use


class ArmiesConfig(AppConfig):
    name = "armies"

    def ready(self) -> None:
        use(translation)
        from .catalogue import changes
        from .services import forces  # noqa: F401  # Declares the messages that steps store.

        changes.connect_signals()
