from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from armies.catalogue import CatalogueError
from scenarios.loading import load_catalogue


class Command(BaseCommand):
    help = "Check the fixtures and load them, keeping whatever was changed in the admin."
    # They import the URLs, which read the dice tables before a fault in them could be named.
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--force", action="store_true", help="load them even if unchanged")

    def handle(self, *args: Any, force: bool, verbosity: int, **options: Any) -> None:
        try:
            loaded = load_catalogue(force)
        except CatalogueError as error:
            raise CommandError(f"The catalogue was left as it was.\n{error}") from None
        if verbosity:
            self.stdout.write("Loaded the catalogue." if loaded else "The catalogue is up to date.")
