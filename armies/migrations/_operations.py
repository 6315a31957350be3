"""Part of the migrations that import it, and so never changed."""

from typing import Any

from django.db.migrations.operations.base import Operation
from django.db.migrations.state import ProjectState


class Together(Operation):
    """Builds the models once for all of its operations, where Django would for each.

    No two of them may change the same table: SQLite's second rebuild would undo the first.
    """

    def __init__(self, *operations: Operation) -> None:
        self.operations = operations

    def state_forwards(self, app_label: str, state: ProjectState) -> None:
        vars(state).pop("apps", None)  # A cached property.
        for operation in self.operations:
            operation.state_forwards(app_label, state)

    def database_forwards(self, *args: Any, **kwargs: Any) -> None:
        for operation in self.operations:
            operation.database_forwards(*args, **kwargs)

    def database_backwards(self, *args: Any, **kwargs: Any) -> None:
        for operation in reversed(self.operations):
            operation.database_backwards(*args, **kwargs)

    def describe(self) -> str:
        return "; ".join(operation.describe() for operation in self.operations)
