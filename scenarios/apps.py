from django.apps import AppConfig


class ScenariosConfig(AppConfig):
    name = "scenarios"

    def ready(self) -> None:
        from armies.services import following

        from .games.following import game_following

        following.register(game_following)
