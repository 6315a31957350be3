from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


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


def did_you_mean(word: object, known: Iterable[str]) -> str:
    nearest = get_close_matches(str(word), list(known), n=1)
    return f" Did you mean “{nearest[0]}”?" if nearest else ""
