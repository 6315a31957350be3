"""What the players do. Each action changes the battle, and returns the values for its log entry."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any, TypeAlias

from armies.common.conflicts import ConflictError
from armies.engine.document import DocumentError, Fault
from armies.engine.translation import gettext_lazy as _, ngettext_lazy

from . import figures, labels
from .combat import Combat
from .pools import Pools, chance
from .results import Bands, Result
from .sharing import Share, lawful_shares
from .sides import enemy
from .state import BattleState, Chit, Fight, all_face_down

MAX_CHITS = 100

# Every player reads the log, so these never hold the face of a face-down chit.
LogValues: TypeAlias = dict[str, Any]


@dataclass
class BattleActions:
    state: BattleState
    pools: Pools

    def set_bands(self, **starts: int) -> LogValues:
        bands = self.state.bands = Bands(**starts)
        if fight := self.state.open_fight:
            fight.bands = bands
        return {"starts": list(bands.starts)}

    def fight(self, dice: dict[str, int], **entered: Any) -> LogValues:
        """Rolls each die that isn't given. No chit is drawn until the combat is settled."""
        combat = Combat.from_json(entered)
        if faults := [_no_such_roll(f"dice.{r}", r) for r in dice if r not in combat.rolls]:
            raise DocumentError(*faults)
        if self.state.open_fight:
            raise ConflictError(_("Settle the last combat first, or call it off."))
        if len(self.state.chits) >= MAX_CHITS:
            message = ngettext_lazy(
                "A battle holds at most {count} chit. Reveal some first.",
                "A battle holds at most {count} chits. Reveal some first.",
                MAX_CHITS,
            )
            raise ConflictError(message)
        self._refuse_if_under_a_chit(combat)
        rolled = {roll: chance.choice(figures.FACES) for roll in combat.rolls if roll not in dice}
        fight = self.state.fight = Fight(combat, dice | rolled, list(rolled), self.state.bands)
        return {"shots": [_shot_values(result) for result in fight.results]}

    def play_superiority(self, roll: str) -> LogValues:
        fight = self._open_fight()
        if all(result.shot.roll != roll for result in fight.results):
            raise DocumentError(_no_such_roll("roll", roll))
        if roll in fight.superiority:
            raise ConflictError(_("Tactical Superiority has been played on that result already."))
        fight.superiority.append(roll)
        return {"roll": roll}

    def call_off(self) -> LogValues:
        self._open_fight()
        self.state.fight = None
        return {}

    def settle(self) -> LogValues:
        fight = self._open_fight()
        if request := fight.bands_needed:
            raise ConflictError(request)
        fight.settled = True
        return {"chits": [self._lay_chit(result) for result in fight.results_with_a_chit]}

    def reveal(self, chit: int, reason: str) -> LogValues:
        found = self._find_chit(chit)
        if found.face:
            raise ConflictError(_("Chit {number} is face up already.", number=chit))
        if self._cannot_be_drawn(found):
            raise ConflictError(all_face_down(found.colour))
        reshuffled = found.owed and self._draw(found)
        found.face = self.pools.turn_over(found.colour, found.number)
        self.state.spent[found.colour].append(found.face)
        if found.face == "X" or not found.survivors:
            self.state.chits.remove(found)
        outcome = {"reshuffled": reshuffled, "face": found.face, "reason": reason}
        return _chit_values(found) | outcome

    def share(self, chit: int, shares: list[dict[str, Any]]) -> LogValues:
        found = self._find_chit(chit)
        # Before the shares are checked: whether they fit would tell what the chit is.
        if not found.face:
            message = _("Chit {number} is face down, so it can’t be shared yet.", number=chit)
            raise ConflictError(message)
        taken = lawful_shares(found, [Share(**share) for share in shares])
        self.state.chits.remove(found)
        for share in taken:
            if share.eliminated:
                self._eliminate(found.side, share.unit)
        return {"face": found.face, "shares": [asdict(s) for s in taken if any(s.hits)]}

    def _lay_chit(self, result: Result) -> LogValues:
        shot, colour = result.shot, figures.CHIT_COLOURS[result.category or 0]
        side, point = enemy(shot.side), shot.target.point_unit.name
        units = [unit.name for unit in shot.units_hit]
        number = self.state.last_chit_number = self.state.last_chit_number + 1
        chit = Chit(number, colour, side, shot.target.hex, units, point, owed=True)
        self.state.chits.append(chit)
        if eliminated := point if result.category == figures.ELIMINATED else None:
            self._eliminate(side, eliminated)
        reshuffled = not self._cannot_be_drawn(chit) and self._draw(chit)
        outcome = {"eliminated": eliminated, "reshuffled": reshuffled, "owed": chit.owed}
        return _chit_values(chit) | outcome

    def _draw(self, chit: Chit) -> bool:
        """Returns whether the pool had to be reshuffled first."""
        if empty := not self.state.box(chit.colour).pool:
            self.pools.reshuffle(chit.colour)
            self.state.spent[chit.colour] = []
        self.pools.draw(chit.colour, chit.number)
        chit.owed = False
        return empty

    def _cannot_be_drawn(self, chit: Chit) -> bool:
        return chit.owed and self.state.box(chit.colour).exhausted

    def _eliminate(self, side: str, name: str) -> None:
        for chit in self.state.chits:
            if unit := chit.survivor(side, name):
                chit.eliminated.append(unit)

    def _refuse_if_under_a_chit(self, combat: Combat) -> None:
        """A stack's old chit is revealed and shared before it fights again."""
        fighting = [(combat.side, unit.name) for unit in combat.attacker.units]
        fighting += [(enemy(combat.side), unit.name) for unit in combat.defender.units]
        share = _("Share the {colour} chit on {place} first.")
        reveal = _("Reveal the {colour} chit on {place} first.")
        refusals = [
            (share if chit.face else reveal).format(
                colour=labels.COLOUR_WORDS[chit.colour], place=chit.place
            )
            for chit in self.state.chits
            if any(chit.survivor(*unit) for unit in fighting) and not self._cannot_be_drawn(chit)
        ]
        if refusals:
            raise ConflictError(" ".join(map(str, refusals)))

    def _open_fight(self) -> Fight:
        if (fight := self.state.open_fight) is None:
            raise ConflictError(_("No combat is waiting to be settled."))
        return fight

    def _find_chit(self, number: int) -> Chit:
        for chit in self.state.chits:
            if chit.number == number:
                return chit
        raise ConflictError(_("No chit on the map has the number {number}.", number=number))


ACTIONS: dict[str, Callable[..., LogValues]] = {
    "bands": BattleActions.set_bands,
    "fight": BattleActions.fight,
    "superiority": BattleActions.play_superiority,
    "call-off": BattleActions.call_off,
    "settle": BattleActions.settle,
    "reveal": BattleActions.reveal,
    "share": BattleActions.share,
}


def _no_such_roll(path: str, roll: str) -> Fault:
    return Fault(path, _("This combat has no {roll}.", roll=labels.ROLL_WORDS[roll]))


def _shot_values(result: Result) -> LogValues:
    shot = result.shot
    values = {"side": shot.side, "kind": shot.kind, "target": shot.target.point_unit.name}
    roll = {"die": result.die, "value": result.value, "margin": result.margin}
    return {**values, **roll, "rolled": result.rolled}


def _chit_values(chit: Chit) -> LogValues:
    return {"colour": chit.colour, "units": chit.units, "hex": chit.hex}
