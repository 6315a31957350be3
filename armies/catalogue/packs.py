"""Finds the packs in the catalogue's folder, and their files, in the order that players see."""

from collections.abc import Collection
from pathlib import Path

from django.conf import settings

from armies.models.base import LAST_POSITION, LOCAL_PACK

from .errors import CatalogueError, FixturePath
from .files import Fixture

PACK_FILE = "pack.yaml"
CORE = "core"

# Release 1.0.0 had one flat folder. Its files are in these packs, beside these new ones.
FLAT_PACKS = {"paris": "packs/paris", CORE: CORE}
NOT_IN_FLAT = (PACK_FILE, "sides.yaml", "armies.yaml", "settings.yaml", "dice-tables.yaml")


class CatalogueFolder:
    """`core/`, a folder for each pack in `packs/`, and loose files laid out like a pack's."""

    def __init__(self, root: Path) -> None:
        self.root = root
        # For each pack's slug: the folder that holds it, and its path in there.
        self._folders = {
            path.name: (root, f"packs/{path.name}") for path in _visible(root / "packs", "*/")
        }
        if CORE in self._folders or LOCAL_PACK in self._folders:
            raise CatalogueError(f"packs: No pack can be called “{CORE}” or “{LOCAL_PACK}”.")
        if (root / CORE).is_dir():
            self._folders[CORE] = root, CORE
        else:
            shipped = settings.SHIPPED_DIR / "fixtures"
            self._folders = {p: (shipped, path) for p, path in FLAT_PACKS.items()} | self._folders
        self.packs = sorted(map(self._pack_file, self._folders), key=_pack_order)
        self.packs.append(Fixture(LOCAL_PACK, b"name: This install", LOCAL_PACK))

    def find(self, pattern: str) -> list[Fixture]:
        """By pack and then by name. Loose files are in among the first pack's."""
        found = {
            (pack, name): Fixture(f"{path}/{name}", (root / path / name).read_bytes(), pack)
            for pack, (root, path) in self._folders.items()
            if root == self.root or pattern in NOT_IN_FLAT
            for name in _names(root, path, pattern)
        }
        order = [fixture.pack for fixture in self.packs]
        for name in _names(self.root, "", pattern):
            replaced = [] if pattern in NOT_IN_FLAT else self._flat_packs_with(name)
            for pack in replaced:
                found.pop((pack, name), None)
            pack = replaced[-1] if replaced else LOCAL_PACK
            found[LOCAL_PACK, name] = Fixture(name, (self.root / name).read_bytes(), pack)
        rank = {pack: index for index, pack in enumerate(order)} | {LOCAL_PACK: 0}
        return [found[key] for key in sorted(found, key=lambda key: (rank[key[0]], key[1]))]

    def refuse_unknown_files(self, patterns: Collection[str]) -> None:
        """Each file of a pack is optional, so a misnamed one would go unnoticed."""
        known = (PACK_FILE, *patterns)
        for root, path in self._folders.values():
            read = {name for pattern in known for name in _names(root, path, pattern)}
            for name in _names(root, path, "**/*.yaml"):
                if name not in read:
                    place = FixturePath(f"{path}/{name}")
                    raise place.unknown("A pack has no file of this name.", name, known)

    def _pack_file(self, pack: str) -> Fixture:
        root, path = self._folders[pack]
        file = root / path / PACK_FILE
        return Fixture(f"{path}/{PACK_FILE}", file.read_bytes() if file.exists() else b"{}", pack)

    def _flat_packs_with(self, name: str) -> list[str]:
        folders = {pack: self._folders[pack] for pack in FLAT_PACKS if pack in self._folders}
        return [pack for pack, (root, path) in folders.items() if (root / path / name).exists()]


def _pack_order(fixture: Fixture) -> tuple[bool, int, str]:
    position = fixture.parse().get("position", LAST_POSITION)
    return fixture.pack == CORE, (fixture.place / "position").expect(int, position), fixture.pack


def _names(root: Path, path: str, pattern: str) -> list[str]:
    folder = root / path
    for stray in _visible(folder, pattern.replace(".yaml", ".yml")):
        raise CatalogueError(f"{stray.relative_to(root).as_posix()}: Name it .yaml, not .yml.")
    return [file.relative_to(folder).as_posix() for file in _visible(folder, pattern)]


def _visible(folder: Path, pattern: str) -> list[Path]:
    """Editors, file managers and git leave hidden files beside the real ones."""
    return [
        path
        for path in sorted(folder.glob(pattern))
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
