"""Rules 41, 43 and 44: who won a firefight, and what each side scored."""

from collections.abc import Mapping
from dataclasses import dataclass

from .rules import FRENCH, GERMAN, enemy

BUILDINGS, TERRAIN_HEXES = 29, 7
BONUS, BONUS_BUILDINGS, SUDDEN_DEATH = 25, 25, 4
FIRST_BUILDINGS = {GERMAN: 0, FRENCH: BUILDINGS}

DUAL = "dual-attack"
BATTLES = {
    DUAL: "Dual attack",
    "german-assault": "German assault",
    "french-assault": "French assault",
}


@dataclass(frozen=True, slots=True)
class Score:
    """`losses` are the VP of the enemy's recorded losses; `other` are those typed as a lump."""

    buildings: int
    terrain: int = 0
    losses: int = 0
    other: int = 0
    prisoners: int = 0

    @property
    def casualties(self) -> int:
        return self.losses + self.other + self.prisoners

    @property
    def bonus(self) -> int:
        return BONUS if self.buildings >= BONUS_BUILDINGS else 0

    @property
    def total(self) -> int:
        return self.casualties + self.buildings + self.terrain + self.bonus

    @property
    def working(self) -> str:
        held = f"{self.buildings} for buildings + {self.terrain} for terrain"
        bonus = f" + {self.bonus} bonus" if self.bonus else ""
        return f"{self.casualties} for casualties + {held}{bonus} = {self.total}"


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: str
    reasons: tuple[str, ...]


def buildings_needed(start: int) -> int:
    """Rule 43b: a fifth more, rounded up, and at least one."""
    return start + max(1, -(-start // 5))


def casualties_needed(defender: int) -> int:
    """Rule 43b: a quarter more. Our reading is that 0 against 0 is no win."""
    return max(1, -(-defender * 5 // 4))


def decide(battle: str, start: Mapping[str, int], scores: Mapping[str, Score]) -> Outcome:
    if battle == DUAL:
        return _dual_attack(start[GERMAN], scores[GERMAN].buildings)
    attacker = battle.removesuffix("-assault")
    own, theirs = scores[attacker], scores[enemy(attacker)]
    buildings, casualties = buildings_needed(start[attacker]), casualties_needed(theirs.casualties)
    won = own.buildings >= buildings or own.casualties >= casualties
    reasons = (
        f"{BATTLES[battle]}: the attacker needs either of these (rule 43b).",
        f"Buildings: {start[attacker]} at the start, so {buildings} needed; {own.buildings} held.",
        f"Casualty VP: the defender scored {theirs.casualties}, so {casualties} needed; "
        f"{own.casualties} scored. Our reading: casualty VP alone, and 0 against 0 is no win.",
    )
    return Outcome(attacker if won else enemy(attacker), reasons)


def _dual_attack(start: int, held: int) -> Outcome:
    reasons = (
        f"Dual attack: the Germans need more buildings than at the start, or all {BUILDINGS} "
        "(rule 43a).",
        f"Buildings: {start} at the start; {held} held.",
    )
    return Outcome(GERMAN if held > start or held == BUILDINGS else FRENCH, reasons)
