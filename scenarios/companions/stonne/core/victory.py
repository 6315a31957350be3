"""Rules 41, 43 and 44: who won a firefight, and what each side scored."""

from collections.abc import Mapping
from dataclasses import dataclass

from armies.engine.translation import Message, gettext_lazy as _

from .sides import FRENCH, GERMAN, enemy

BUILDINGS, TERRAIN_HEXES = 29, 7
BONUS, BONUS_BUILDINGS, SUDDEN_DEATH = 25, 25, 4
FIRST_BUILDINGS = {GERMAN: 0, FRENCH: BUILDINGS}
# What the players enter for each side.
FIGURES = ("buildings", "terrain", "prisoners", "other")

DUAL = "dual-attack"
BATTLES = {
    DUAL: _("Dual attack"),
    "german-assault": _("German assault"),
    "french-assault": _("French assault"),
}


@dataclass(frozen=True, slots=True)
class FirefightScore:
    """`losses` are the VP of the enemy's recorded losses; `other` are entered as a total."""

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
    def calculation(self) -> Message:
        text = _("{vp} for casualties + {held} for buildings + {terrain} for terrain = {total}")
        if self.bonus:
            text = _(
                "{vp} for casualties + {held} for buildings + {terrain} for terrain "
                "+ {bonus} bonus = {total}"
            )
        points = {"vp": self.casualties, "held": self.buildings, "terrain": self.terrain}
        return text.format(**points, bonus=self.bonus, total=self.total)


@dataclass(frozen=True, slots=True)
class FirefightOutcome:
    winner: str
    reasons: tuple[Message, ...]


def buildings_needed(start: int) -> int:
    """Rule 43b: a fifth more, rounded up, and at least one."""
    return start + max(1, -(-start // 5))


def casualties_needed(defender: int) -> int:
    """Rule 43b: a quarter more. Our reading is that 0 against 0 is no win."""
    return max(1, -(-defender * 5 // 4))


def decide(
    battle: str, start: Mapping[str, int], scores: Mapping[str, FirefightScore]
) -> FirefightOutcome:
    if battle == DUAL:
        return _dual_attack(start[GERMAN], scores[GERMAN].buildings)
    attacker = battle.removesuffix("-assault")
    own, theirs = scores[attacker], scores[enemy(attacker)]
    buildings, casualties = buildings_needed(start[attacker]), casualties_needed(theirs.casualties)
    won = own.buildings >= buildings or own.casualties >= casualties
    reasons = (
        _("{battle}: the attacker needs either of these (rule 43b).", battle=BATTLES[battle]),
        _("Buildings: {start} at the start, so {needed} needed; {held} held.").format(
            start=start[attacker], needed=buildings, held=own.buildings
        ),
        _(
            "Casualty VP: the defender scored {defender}, so {needed} needed; {scored} scored. "
            "Our reading: casualty VP alone, and 0 against 0 is no win."
        ).format(defender=theirs.casualties, needed=casualties, scored=own.casualties),
    )
    return FirefightOutcome(attacker if won else enemy(attacker), reasons)


def _dual_attack(start: int, held: int) -> FirefightOutcome:
    reasons = (
        _("Dual attack: the Germans need more buildings than at the start, or all 29 (rule 43a)."),
        _("Buildings: {start} at the start; {held} held.", start=start, held=held),
    )
    return FirefightOutcome(GERMAN if held > start or held == BUILDINGS else FRENCH, reasons)
