"""A saved force as one browser tab shows it, and what a click in that tab changes."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from http import HTTPStatus

from ..engine.document import DocumentError, read_stored_force
from ..engine.edits import Edited, EditError
from ..engine.evaluate import evaluate
from ..engine.fixes import fixes_for
from ..engine.generator import NoLegalForceError
from ..engine.rulebook import Rulebook
from ..engine.verdict import Verdict
from ..models import SavedForce
from ..services import forces
from ..services.completion import complete_saved
from ..services.revisions import StaleError
from . import commands
from .messages import Fixes
from .page import Region, build_page

ELSEWHERE = "This force was changed in another tab or on another device"
NOT_MADE = f"{ELSEWHERE}, so your last change was not made. This is the newest version."
CAUGHT_UP = f"{ELSEWHERE}. This is the newest version: check that it has your last changes."


@dataclass(frozen=True, slots=True)
class Notice:
    """Always read out to screen readers, but in sight only if it is `shown` or an error."""

    text: str = ""
    notes: tuple[str, ...] = ()
    error: bool = False
    undo: bool = False
    shown: bool = False


@dataclass(frozen=True, slots=True)
class Reply:
    """With `regions` as None, the whole page is sent."""

    regions: list[Region] | None
    notice: Notice
    status: HTTPStatus = HTTPStatus.OK


class Screen:
    def __init__(self, rulebook: Rulebook, saved: SavedForce, panel: str) -> None:
        self.rulebook, self.saved = rulebook, saved
        self._show(panel)

    def _show(self, panel: str) -> None:
        self.verdict, self.fixes = _judged(
            self.rulebook, json.dumps(self.saved.document, sort_keys=True)
        )
        self.page = build_page(self.saved, self.verdict, self.fixes, panel)

    def click(self, posted: Mapping[str, str]) -> Reply:
        before, id = self.page, posted.get("click", "")
        panel = posted.get("panel", before.panel_name)
        fresh = posted.get("revision") == str(self.saved.revision)
        in_step = fresh and posted.get("edition") == self.rulebook.edition
        notice, status = Notice(), HTTPStatus.OK
        try:
            if not fresh:
                raise StaleError
            if "do" in posted:
                notice, new_unit = self._do(posted, id)
                if new_unit and posted.get("then") == "open":
                    panel = f"unit:{new_unit}"
        except StaleError:
            self.saved.refresh_from_db()
            (notice, status), in_step = self._overtaken(posted), False
        except (EditError, DocumentError, NoLegalForceError) as error:
            notice = Notice(str(error).replace("`", ""), error=True)
            status, panel = HTTPStatus.UNPROCESSABLE_ENTITY, before.panel_name
        self._show(panel)
        if not in_step and before.head.changes and not self.page.head.changes:
            # The catalogue changed under an open tab, and this edit would hide how.
            notes = (*notice.notes, "The catalogue has changed.", *before.head.changes)
            notice = replace(notice, notes=notes, shown=True)
        return Reply(self.page.changes_since(before) if in_step else None, notice, status)

    def _overtaken(self, posted: Mapping[str, str]) -> tuple[Notice, HTTPStatus]:
        """The force has moved on: by this very click, if it is a retry, or by another tab."""
        landed = posted.get("click") in self.saved.clicks
        if landed and posted.get("revision") == str(self.saved.revision - 1):
            return Notice(), HTTPStatus.OK
        lost = "do" in posted and not landed
        return Notice(NOT_MADE if lost else CAUGHT_UP, error=True), HTTPStatus.CONFLICT

    def _do(self, posted: Mapping[str, str], click: str) -> tuple[Notice, str | None]:
        do, before = posted["do"], self.verdict.resolved
        if do == "undo":
            return Notice(f"Undone: {forces.undo(self.saved, click)}.", shown=True), None
        if do == "redo":
            return Notice(f"Redone: {forces.redo(self.saved, click)}.", shown=True), None
        if do == "acknowledge":
            forces.acknowledge(self.saved)
            return Notice(), None
        if do == "complete":
            edited = complete_saved(self.rulebook, self.saved, posted.get("style", ""), click)
            changed = edited.force != before.force
            return Notice(f"{edited.summary}.", edited.notes, undo=changed, shown=True), None
        edited = self._fix(posted) if do == "fix" else commands.run(before, posted)
        if edited.force == before.force:
            return Notice(), None
        forces.save(self.saved, edited.force, edited.summary, click)
        shown = do == "fix" or bool(edited.notes) or len(edited.force.units) < len(before.units)
        return Notice(f"{edited.summary}.", edited.notes, undo=shown, shown=shown), edited.unit

    def _fix(self, posted: Mapping[str, str]) -> Edited:
        for fix in self.fixes.get(posted.get("problem", ""), ()):
            if fix.label == posted.get("label"):
                return Edited(fix.force, f"Fixed: {fix.label}", fix.notes)
        raise EditError("That fix no longer applies.")


@lru_cache(maxsize=32)
def _judged(rulebook: Rulebook, document: str) -> tuple[Verdict, Fixes]:
    """Each click starts from where the last one ended, so half of this work is already done."""
    verdict = evaluate(rulebook, read_stored_force(json.loads(document)))
    return verdict, fixes_for(verdict)
