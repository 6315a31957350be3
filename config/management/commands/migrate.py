from typing import Any

from django.core.management.commands import migrate
from django.db import connections

from ...migrating import record_finished_migrations, schema_transaction


class Command(migrate.Command):
    """Django's own, in one transaction: alone, it commits some migrations before their record."""

    def handle(self, *args: Any, **options: Any) -> None:
        self.connection = connections[options["database"]]
        if options["plan"] or options["check_unapplied"]:
            super().handle(*args, **options)
            return
        with schema_transaction(self.connection):
            record_finished_migrations(self.connection)
            super().handle(*args, **options)

    def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
        if action.endswith("apply_success") and self.connection.vendor == "postgresql":
            # It won't alter a table whose rows still have checks put off until the commit.
            self.connection.check_constraints()
        super().migration_progress_callback(action, *args, **kwargs)
