"""What the players do. Each move changes the table, and says what it did for the log."""

from dataclasses import dataclass
from typing import Any

from armies.engine import words
from armies.engine.document.fields import Fields

from . import figures
from .combat import ROLLS, Combat, enemy
from .pools import Pools, chance
from .reading import read_bands, read_combat, read_dice
from .results import Result, minus
from .sharing import read_shares
from .table import Chit, Fight, Table, all_face_down, bands_needed

MOST_CHITS = 100
LARGEST_NUMBER = 10**9


class NotNowError(Exception):
    """The move makes sense, but not as things stand. The message is for the player."""


@dataclass
class Moves:
    table: Table
    pools: Pools

    def bands(self, data: Any) -> str:
        bands = self.table.bands = read_bands(data)
        if fight := self.table.open_fight:
            fight.bands = bands
        starts = words.listed(map(str, bands.starts))
        return f"Your bands: categories 2 to 5 start at margins of {starts}."

    def fight(self, data: Any) -> str:
        """Rolls each die that isn't given. No chit is drawn until the combat is settled."""
        read = Fields()
        combat = read_combat(read, data)
        read.finish()
        rolls = [shot.roll for shot in combat.shots]
        given = read_dice(read, data.get("dice"), rolls)
        read.finish()
        if self.table.open_fight:
            raise NotNowError("Settle the last combat first, or call it off.")
        if len(self.table.chits) >= MOST_CHITS:
            raise NotNowError(f"A battle holds at most {MOST_CHITS} chits. Reveal some first.")
        self._check_uncovered(combat)
        dice = {roll: given.get(roll) or chance.choice(figures.FACES) for roll in rolls}
        rolled = [roll for roll in rolls if roll not in given]
        fight = self.table.fight = Fight(combat, dice, rolled, self.table.bands)
        return " ".join(map(_thrown, fight.results))

    def superiority(self, data: Any) -> str:
        read, fight = Fields(), self._open_fight()
        given = read.object(data, "", ["roll"], ["roll"])
        rolls = [result.shot.roll for result in fight.results]
        roll = read.slug(given.get("roll"), "roll", "roll", rolls) or ""
        read.finish()
        if roll in fight.superiority:
            raise NotNowError("Tactical Superiority has been played on that result already.")
        fight.superiority.append(roll)
        return f"Tactical Superiority takes a category off the {ROLLS[roll].lower()}."

    def call_off(self) -> str:
        self._open_fight()
        self.table.fight = None
        return "The combat was called off after its dice, and no chit was drawn."

    def settle(self) -> str:
        fight = self._open_fight()
        if fight.unread:
            raise NotNowError(bands_needed(fight.unread).message)
        fight.settled = True
        said = [sentence for result in fight.results for sentence in self._inflict(result)]
        return " ".join(said) or "The combat had no effect."

    def reveal(self, data: Any) -> str:
        read = Fields()
        given = read.object(data, "", ["chit", "reason"], ["chit", "reason"])
        reason = read.slug(given.get("reason"), "reason", "reason", figures.REVEALS) or ""
        chit = self._chit(read, given)
        if chit.face:
            raise NotNowError(f"Chit {chit.number} is face up already.")
        if self._stuck(chit):
            raise NotNowError(all_face_down(chit.colour).message)
        said = self._draw(chit) if chit.owed else []
        chit.face = self.pools.turn_over(chit.colour, chit.number)
        self.table.spent[chit.colour].append(chit.face)
        if chit.face == "X" or not chit.survivors:
            self.table.chits.remove(chit)
        shown = f"The {chit.colour} chit on {chit.place} is {chit.face}: {chit.meaning}."
        return " ".join([*said, shown, f"{figures.REVEALS[reason]}."])

    def share(self, data: Any) -> str:
        read = Fields()
        given = read.object(data, "", ["chit", "shares"], ["chit", "shares"])
        chit = self._chit(read, given)
        # Before the shares are read: whether they fit would tell what the chit is.
        if not chit.face:
            raise NotNowError(f"Chit {chit.number} is face down, so it can’t be shared yet.")
        shares = read_shares(given["shares"], chit)
        self.table.chits.remove(chit)
        for share in shares:
            if share.eliminated:
                self._eliminate(chit.side, share.unit)
        taken = [f"{share}." for share in shares if any(share.weight)]
        return " ".join([f"{chit.face} is shared.", *taken])

    def _inflict(self, result: Result) -> list[str]:
        if (colour := figures.CHIT_OF.get(result.category or 1)) is None:
            return []
        shot, said = result.shot, []
        self.table.numbered += 1
        side, point = enemy(shot.side), shot.target.point_unit.name
        units = [unit.name for unit in shot.targets]
        chit = Chit(self.table.numbered, colour, side, shot.target.hex, units, point, [], owed=True)
        self.table.chits.append(chit)
        if result.category == figures.ELIMINATED:
            self._eliminate(side, point)
            said.append(f"{point} is eliminated.")
        if self._stuck(chit):
            return [*said, all_face_down(colour).message, f"One is owed to {chit.place}."]
        return [*said, *self._draw(chit), f"A {colour} chit lies face down on {chit.place}."]

    def _draw(self, chit: Chit) -> list[str]:
        colour, said = chit.colour, []
        if not self.table.box(colour).pool:
            self.pools.reshuffle(colour)
            self.table.spent[colour] = []
            said.append(f"The {colour} pool was empty, so its spent chits were reshuffled.")
        self.pools.draw(colour, chit.number)
        chit.owed = False
        return said

    def _stuck(self, chit: Chit) -> bool:
        return chit.owed and self.table.box(chit.colour).exhausted

    def _eliminate(self, side: str, name: str) -> None:
        for chit in self.table.chits:
            chit.eliminated += chit.covering(side, name)

    def _check_uncovered(self, combat: Combat) -> None:
        """A stack's old chit is revealed and shared before it fights again."""
        fighting = [(combat.side, unit.name) for unit in combat.attacker.units]
        fighting += [(enemy(combat.side), unit.name) for unit in combat.defender.units]
        said = [
            f"{'Share' if chit.face else 'Reveal'} the {chit.colour} chit on {chit.place} first."
            for chit in self.table.chits
            if any(chit.covering(*unit) for unit in fighting) and not self._stuck(chit)
        ]
        if said:
            raise NotNowError(" ".join(said))

    def _open_fight(self) -> Fight:
        if (fight := self.table.open_fight) is None:
            raise NotNowError("No combat is waiting to be settled.")
        return fight

    def _chit(self, read: Fields, given: dict[str, Any]) -> Chit:
        number = read.number(given.get("chit"), "chit", LARGEST_NUMBER)
        read.finish()
        for chit in self.table.chits:
            if chit.number == number:
                return chit
        raise NotNowError(f"No chit on the map has the number {number}.")


def _thrown(result: Result) -> str:
    shot, how = result.shot, "rolled" if result.rolled else "entered"
    return (
        f"{shot.side.title()} {shot.name.lower()} on {shot.target.point_unit.name}: "
        f"{how} {result.die}, value {minus(result.value)}, margin {minus(result.margin)}."
    )
