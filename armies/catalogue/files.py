"""A fixture file: its YAML, and the digest of many."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING, Any

import yaml
from yaml.constructor import ConstructorError

from .errors import FixturePath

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
    """`name` is its path in the catalogue's folder, and `pack` the slug of its rows' pack."""

    name: str
    content: bytes
    pack: str

    @property
    def place(self) -> FixturePath:
        return FixturePath(self.name)

    def parse(self) -> dict[Any, Any]:
        try:
            return self.place.mapping(yaml.load(self.content, _Loader))
        except yaml.MarkedYAMLError as error:
            line = f"line {error.problem_mark.line + 1}" if error.problem_mark else "YAML"
            raise (self.place / line).error(f"{error.problem}.") from None
        except yaml.YAMLError:
            raise self.place.error("This is not UTF-8 text.") from None


def digest(fixtures: Iterable[Fixture]) -> str:
    whole = sha256()
    for fixture in fixtures:
        whole.update(fixture.name.encode() + sha256(fixture.content).digest())
    return whole.hexdigest()
