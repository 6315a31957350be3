"""The fixture files: which there are, their digest, and their YAML."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml
from yaml.constructor import ConstructorError

from .errors import CatalogueError, FixturePath

if TYPE_CHECKING or not yaml.__with_libyaml__:
    from yaml import SafeLoader
else:
    from yaml import CSafeLoader as SafeLoader


class _Loader(SafeLoader):
    """Refuses a repeated key, where PyYAML would quietly keep the last."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"the key “{key.value}” is given twice"
                    raise ConstructorError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


# An impossible date is then reported with its key, like any other bad value.
_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


@dataclass(frozen=True, slots=True)
class Fixture:
    name: str
    content: bytes

    @property
    def place(self) -> FixturePath:
        return FixturePath(self.name)

    def parse(self) -> object:
        try:
            return yaml.load(self.content, _Loader)
        except yaml.MarkedYAMLError as error:
            line = f"line {error.problem_mark.line + 1}" if error.problem_mark else "YAML"
            raise (self.place / line).error(f"{error.problem}.") from None
        except yaml.YAMLError:
            raise self.place.error("This is not UTF-8 text.") from None


def find(folder: Path, pattern: str) -> list[Fixture]:
    """In order of name. A pattern that finds nothing would empty the catalogue, so is refused."""
    # Editors and file managers leave hidden files beside the real ones.
    paths = sorted(path for path in folder.glob(pattern) if not path.name.startswith("."))
    if not paths:
        raise CatalogueError(f"{pattern}: There is no such file in {folder}.")
    if strays := sorted(folder.glob(pattern.replace(".yaml", ".yml"))):
        raise CatalogueError(f"{strays[0].relative_to(folder)}: Name it .yaml, not .yml.")
    return [Fixture(path.relative_to(folder).as_posix(), path.read_bytes()) for path in paths]


def digest(fixtures: Iterable[Fixture]) -> str:
    whole = sha256()
    for fixture in fixtures:
        whole.update(fixture.name.encode() + sha256(fixture.content).digest())
    return whole.hexdigest()
