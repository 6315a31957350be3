"""A saved force as one browser tab shows it, and what a click in that tab changes."""

from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus

from ..engine.document import DocumentError
from ..engine.edits import EditError
from ..engine.evaluate import evaluate
from ..engine.rulebook import Rulebook
from ..models import SavedForce
from ..services import forces
from ..services.revisions import StaleError
from . import commands
from .page import Region, build_page

STALE = (
    "This force was changed in another tab or on another device, so your last change was not "
    "made. This is the newest version."
)


@dataclass(frozen=True, slots=True)
class Notice:
    """Read out to screen readers; shown to all if it is an error, has notes or can be undone."""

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
        self.verdict = evaluate(self.rulebook, self.saved.force)
        self.page = build_page(self.verdict, panel, self.saved.undos > 0, self.saved.redos > 0)

    def click(self, posted: Mapping[str, str]) -> Reply:
        before, id = self.page, posted.get("click", "")
        panel = posted.get("panel", before.panel_name)
        fresh = posted.get("revision") == str(self.saved.revision)
        in_step = fresh and posted.get("edition") == self.rulebook.edition
        notice, status = Notice(), HTTPStatus.OK
        try:
            # A retry of a click that did arrive needs only its answer.
            if "do" in posted and not (id and id == self.saved.last_click):
                if not fresh:
                    raise StaleError
                notice, new_unit = self._do(posted, id if id.isalnum() and len(id) <= 40 else "")
                if new_unit and posted.get("then") == "open":
                    panel = f"unit:{new_unit}"
        except StaleError:
            self.saved.refresh_from_db()
            notice, status, in_step = Notice(STALE, error=True), HTTPStatus.CONFLICT, False
            panel = before.panel_name
        except (EditError, DocumentError) as error:
            notice, status = Notice(str(error), error=True), HTTPStatus.UNPROCESSABLE_ENTITY
            panel = before.panel_name
        self._show(panel)
        return Reply(self.page.changes_since(before) if in_step else None, notice, status)

    def _do(self, posted: Mapping[str, str], click: str) -> tuple[Notice, str | None]:
        if posted["do"] == "undo":
            return Notice(f"Undone: {forces.undo(self.saved, click)}.", shown=True), None
        if posted["do"] == "redo":
            return Notice(f"Redone: {forces.redo(self.saved, click)}.", shown=True), None
        before = self.verdict.muster
        edited = commands.run(before, posted)
        if edited.force == before.force:
            return Notice(notes=edited.notes, shown=bool(edited.notes)), None
        forces.save(self.saved, edited.force, edited.summary, click)
        shown = bool(edited.notes) or len(edited.force.units) < len(before.units)
        return Notice(f"{edited.summary}.", edited.notes, undo=shown, shown=shown), edited.unit
