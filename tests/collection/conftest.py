import pytest

from armies.engine.collection.document import read_stored_collection, write_collection
from armies.services import collections
from tests.players import Player

SHELF = {
    "figures": {"ffi": {"pistol": 4}, "german": {"lmg": 3, "other": 1, "rifle": 30}},
    "models": {"german-truck": 2, "motorcycle": 5, "panzer-35r": 1},
    "counts_as": {"panzer-35h": "panzer-35r"},
}
EMPTY = {"figures": {}, "models": {}, "counts_as": {}}
# As it would be stored after these had left the catalogue.
OUTDATED = {
    "figures": {"german": {"crossbow": 2}, "italian": {"rifle": 9}},
    "models": {"maus": 1},
    "counts_as": {"ratte": "maus"},
}


class Collector(Player):
    def keep(self, document):
        with collections.locked(self.owner) as saved:
            collections.save(saved, read_stored_collection(document))
        return self

    @property
    def stored(self):
        return write_collection(collections.collection_of(self.owner))

    @property
    def revision(self):
        return collections.saved_for(self.owner).revision

    def click(self, do, **fields):
        return self.post("/collection/click/", {"do": do, "revision": self.revision, **fields})


@pytest.fixture
def player(db):
    return Collector()
