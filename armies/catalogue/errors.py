"""What is wrong with a fixture, and where."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from armies.engine.suggestions import nearest

TYPE_NAMES = {bool: "true or false", int: "a whole number", str: "text"}
# A value of one of these types is named by its type, and not quoted.
CONTAINER_NAMES: dict[type, str] = {dict: "keys and values", list: "a list", type(None): "nothing"}


class CatalogueError(Exception):
    """The catalogue can't be loaded or read. Each fault names its cause."""

    def __init__(self, *faults: str) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults


@dataclass(frozen=True, slots=True)
class FixturePath:
    """A fixture file, and the keys that lead to a value in it."""

    file: str
    path: tuple[str, ...] = ()

    def __truediv__(self, key: object) -> "FixturePath":
        return FixturePath(self.file, (*self.path, str(key)))

    def __str__(self) -> str:
        return f"{self.file}: {'.'.join(self.path)}" if self.path else self.file

    def error(self, message: str) -> CatalogueError:
        return CatalogueError(f"{self}: {message}")

    def unknown(self, message: str, word: object, known: Collection[str]) -> CatalogueError:
        match = nearest(str(word), known)
        return self.error(f"{message} Did you mean “{match}”?" if match else message)

    def unknown_key(self, key: object, known: Collection[str]) -> CatalogueError:
        return self.unknown(f"The key “{key}” is unknown.", key, known)

    def expect(self, kind: type, value: object) -> Any:
        if type(value) is not kind:
            wanted = (TYPE_NAMES | CONTAINER_NAMES)[kind]
            found = CONTAINER_NAMES.get(type(value), repr(value))
            raise self.error(f"Expected {wanted}, not {found}.")
        return value

    def mapping(self, value: object) -> dict[Any, Any]:
        found: dict[Any, Any] = self.expect(dict, value)
        return found
