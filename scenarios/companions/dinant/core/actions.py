"""What the players do. Each action changes the battle, and returns the values for its log entry."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from typing import Any, TypeAlias

from armies.common.conflicts import ConflictError
from armies.engine import words
from armies.engine.document import DocumentError, Fault
from armies.engine.translation import Message, gettext_lazy as _, ngettext_lazy

from . import figures, labels
from .combat import Combat
from .pools import Pools, chance
from .results import Bands, Result
from .sharing import Share, lawful_shares
from .sides import enemy
from .state import BattleState, Chit, EliminatedUnit, Fight, all_face_down

MAX_CHITS = 100
# Past this the earliest are forgotten, as each snapshot holds the whole list.
MAX_ELIMINATED = 300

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
        fighting = [(combat.side, unit.name) for unit in combat.attacker.units]
        fighting += [(enemy(combat.side), unit.name) for unit in combat.defender.units]
        self._refuse_if_eliminated(fighting)
        self._refuse_if_under_a_chit(fighting)
        rolled = {roll: chance.choice(figures.FACES) for roll in combat.rolls if roll not in dice}
        fight = self.state.fight = Fight(combat, dice | rolled, list(rolled), self.state.bands)
        return {"shots": [_shot_values(result) for result in fight.results]}

    def play_superiority(self, roll: str) -> LogValues:
        fight = self._open_fight()
        shot = next((result.shot for result in fight.results if result.shot.roll == roll), None)
        if shot is None:
            raise DocumentError(_no_such_roll("roll", roll))
        if not shot.is_against_germans:
            message = _("The Germans play Tactical Superiority on French fire, not on their own.")
            raise DocumentError(Fault("roll", message))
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
        put_back = self._eliminate(fight.eliminated)
        chits = [self._lay_chit(result) for result in self.state.results_with_a_chit]
        eliminated = [unit.name for unit in fight.eliminated]
        return {"eliminated": eliminated, "put_back": put_back, "chits": chits}

    def reveal(self, chit: int, reason: str) -> LogValues:
        found = self._find_chit(chit)
        if found.face:
            raise ConflictError(
                _about(found, _("The {colour} chit on {place} is face up already."))
            )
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
            message = _("The {colour} chit on {place} is face down, so it can’t be shared yet.")
            raise ConflictError(_about(found, message))
        taken = lawful_shares(found, [Share(**share) for share in shares])
        self.state.chits.remove(found)
        put_back = self._eliminate(
            EliminatedUnit(found.side, s.unit) for s in taken if s.eliminated
        )
        hit = [asdict(share) for share in taken if any(share.hits)]
        return {"face": found.face, "shares": hit, "put_back": put_back}

    def _lay_chit(self, result: Result) -> LogValues:
        shot, colour = result.shot, figures.CHIT_COLOURS[result.category or 0]
        side, point = enemy(shot.side), shot.target.point_unit.name
        units = [unit.name for unit in shot.units_hit]
        number = self.state.last_chit_number = self.state.last_chit_number + 1
        eliminated = [unit for unit in units if self.state.is_eliminated(side, unit)]
        chit = Chit(number, colour, side, shot.target.hex, units, point, eliminated, owed=True)
        self.state.chits.append(chit)
        reshuffled = not self._cannot_be_drawn(chit) and self._draw(chit)
        return _chit_values(chit) | {"reshuffled": reshuffled, "owed": chit.owed}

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

    def _eliminate(self, units: Iterable[EliminatedUnit]) -> list[LogValues]:
        """A chit with no unit left under it leaves the map. Returns those put back in a pool."""
        for unit in units:
            if not self.state.is_eliminated(unit.side, unit.name):
                self.state.eliminated.append(unit)
            for chit in self.state.chits:
                if name := chit.survivor(unit.side, unit.name):
                    chit.eliminated.append(name)
        del self.state.eliminated[:-MAX_ELIMINATED]
        unseen = [c for c in self.state.chits if not (c.survivors or c.face or c.owed)]
        for chit in unseen:
            self.pools.put_back(chit.colour, chit.number)
        self.state.chits = [chit for chit in self.state.chits if chit.survivors]
        return [_chit_values(chit) for chit in unseen]

    def _refuse_if_eliminated(self, fighting: list[tuple[str, str]]) -> None:
        if names := [name for side, name in fighting if self.state.is_eliminated(side, name)]:
            message = ngettext_lazy(
                "{units} was eliminated, and can’t fight. Take it out of its stack, "
                "or rename it if it is another unit.",
                "{units} were eliminated, and can’t fight. Take them out of their stacks, "
                "or rename any that is another unit.",
                len(names),
                units=words.listed_lazy(names),
            )
            raise ConflictError(message)

    def _refuse_if_under_a_chit(self, fighting: list[tuple[str, str]]) -> None:
        """A stack's old chit is revealed and shared before it fights again."""
        share = _("Share the {colour} chit on {place} first.")
        reveal = _("Reveal the {colour} chit on {place} first.")
        refusals = [
            _about(chit, share if chit.face else reveal)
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
        message = _("No chit on the map is that one. It may have been dealt with, or undone.")
        raise ConflictError(message)


ACTIONS: dict[str, Callable[..., LogValues]] = {
    "bands": BattleActions.set_bands,
    "fight": BattleActions.fight,
    "superiority": BattleActions.play_superiority,
    "call-off": BattleActions.call_off,
    "settle": BattleActions.settle,
    "reveal": BattleActions.reveal,
    "share": BattleActions.share,
}


def _about(chit: Chit, sentence: Message) -> Message:
    return sentence.format(colour=labels.COLOUR_WORDS[chit.colour], place=chit.place)


def _no_such_roll(path: str, roll: str) -> Fault:
    return Fault(path, _("This combat has no {roll}.", roll=labels.ROLL_WORDS[roll]))


def _shot_values(result: Result) -> LogValues:
    shot = result.shot
    values = {"side": shot.side, "kind": shot.kind, "target": shot.target.point_unit.name}
    roll = {"die": result.die, "value": result.value, "margin": result.margin}
    return {**values, **roll, "rolled": result.rolled}


def _chit_values(chit: Chit) -> LogValues:
    return {"colour": chit.colour, "units": chit.survivors or chit.units, "hex": chit.hex}
