from django.apps import AppConfig
from django.utils import translation

from .common.languages import GRAMMARS
from .engine.translation import use


class ArmiesConfig(AppConfig):
    name = "armies"

    def ready(self) -> None:
        from .catalogue import changes, current_dictionary
        from .services import forces  # noqa: F401  # Declares the messages that steps store.

        use(translation, GRAMMARS, lambda name: current_dictionary().label(name))
        changes.connect_signals()
