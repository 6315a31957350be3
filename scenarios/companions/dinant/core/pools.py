"""All that is secret. Only `actions` reads it, and only `turn_over` gives a face."""

from dataclasses import dataclass
from random import SystemRandom

from . import figures

chance = SystemRandom()


@dataclass
class Pools:
    """Chits are shuffled only at the start and at a reveal, neither of which can be undone.

    So a draw that is undone and made again gives the same chit, even across a reshuffle.
    """

    piles: dict[str, list[str]]
    next_piles: dict[str, list[str]]
    face_down: dict[str, str]

    @classmethod
    def shuffled(cls) -> "Pools":
        piles = {
            colour: chance.sample(list(mix), k=sum(mix.values()), counts=list(mix.values()))
            for colour, mix in figures.POOLS.items()
        }
        return cls(piles, {colour: [] for colour in piles}, {})

    def draw(self, colour: str, number: int) -> None:
        self.face_down[str(number)] = self.piles[colour].pop()

    def put_back(self, colour: str, number: int) -> None:
        """Nobody has seen it, so it needs no shuffling in."""
        self.piles[colour].insert(0, self.face_down.pop(str(number)))

    def reshuffle(self, colour: str) -> None:
        self.piles[colour], self.next_piles[colour] = self.next_piles[colour], []

    def turn_over(self, colour: str, number: int) -> str:
        face, pile = self.face_down.pop(str(number)), self.next_piles[colour]
        pile.insert(chance.randint(0, len(pile)), face)
        return face
