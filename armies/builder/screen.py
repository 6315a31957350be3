"""A saved force as one browser tab shows it, and what a click in that tab changes."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, replace
from http import HTTPStatus

from ..common.conflicts import StaleError
from ..engine.document import DocumentError
from ..engine.document.errors import for_page
from ..engine.edits import Edited, EditError
from ..engine.generator import NoLegalForceError
from ..engine.rulebook import Rulebook
from ..engine.translation import Text, gettext_lazy as _
from ..engine.verdict import short_key
from ..models import SavedForce
from ..services import collections, completion, forces
from ..services.following import following
from ..services.verdicts import evaluate_document
from .clicks import apply_edit
from .page import Page
from .regions import Region

NOT_MADE = _(
    "This force was changed in another tab or on another device, so your last change was not "
    "made. This is the newest version."
)
CAUGHT_UP = _(
    "This force was changed in another tab or on another device. This is the newest version: "
    "check that it has your last changes."
)
GAME_GONE = _("The game no longer follows this force.")
COLLECTION_ON, COLLECTION_OFF = _("Your collection is on."), _("Your collection is off.")


@dataclass(frozen=True, slots=True)
class Toast:
    """Always read out to screen readers, but visible only if it is `shown` or an error."""

    text: Text = ""
    notes: tuple[Text, ...] = ()
    error: bool = False
    undo: bool = False
    shown: bool = False


@dataclass(frozen=True, slots=True)
class ClickReply:
    regions: list[Region]
    toast: Toast
    status: HTTPStatus


class Screen:
    def __init__(self, rulebook: Rulebook, saved: SavedForce, panel: str, query: str = "") -> None:
        self.rulebook, self.saved = rulebook, saved
        self.game = following(saved)
        self.game_key = self.game.key if self.game else ""
        self._team_mates = self.game.team_mates if self.game else None
        self._read_collection()
        self._build_page()
        self.page.open(panel, query)

    def _read_collection(self) -> None:
        """A tab posts `collection_key` back, to show whether its counts are still right."""
        stored = collections.saved_for(self.saved.owner)
        self.collection = stored.collection_in_use
        self._has_collection = bool(self.collection or stored.collection.counts)
        key = short_key(stored.document, stored.in_use)
        self.collection_key = key if self._has_collection else ""

    def _build_page(self) -> None:
        saved = self.saved
        self.evaluation = evaluate_document(
            self.rulebook, saved.document, self.collection, saved.excluded, self._team_mates
        )
        self.page = Page(saved, self.evaluation, self._has_collection, self.game)

    def click(self, posted: Mapping[str, str]) -> ClickReply:
        before, revision = copy(self.page), self.saved.revision
        panel = posted.get("panel", before.panel_name)
        same_revision = posted.get("revision") == str(revision)
        up_to_date = same_revision and posted.get("edition") == self.rulebook.version
        same_collection = posted.get("collection", "") == self.collection_key
        same_game = posted.get("game", "") == self.game_key
        toast, status = Toast(), HTTPStatus.OK
        try:
            if not same_revision:
                raise StaleError
            if "do" in posted:
                toast, new_unit = self._do(posted)
                if new_unit and posted.get("then") == "open":
                    panel = f"unit:{new_unit}"
        except StaleError:
            self.saved.refresh_from_db()
            (toast, status), up_to_date = self._answer_stale_click(posted), False
        except (EditError, DocumentError, NoLegalForceError) as error:
            toast = Toast(for_page(error), error=True)
            status, panel = HTTPStatus.UNPROCESSABLE_ENTITY, before.panel_name
        if self.saved.revision != revision:
            self._build_page()
        # A search lasts as long as its panel.
        self.page.open(
            panel, posted.get("search", before.query) if panel == before.panel_name else ""
        )
        if not up_to_date and before.catalogue_changes and not self.page.catalogue_changes:
            # The catalogue changed under an open tab, and this edit would hide how.
            notes = (*toast.notes, _("The catalogue has changed."), *before.catalogue_changes)
            toast = replace(toast, notes=notes, shown=True)
        if not same_game and not self.game:
            toast = replace(toast, notes=(*toast.notes, GAME_GONE), shown=True)
        root, is_current = self.page.root, up_to_date and same_collection and same_game
        regions = list(root.changed_since(before.root)) if is_current else [root]
        return ClickReply(regions, toast, status)

    def _answer_stale_click(self, posted: Mapping[str, str]) -> tuple[Toast, HTTPStatus]:
        """The revision is old: either this is a retry, or another tab has saved since."""
        made = posted.get("click") in self.saved.clicks
        if made and posted.get("revision") == str(self.saved.revision - 1):
            return Toast(), HTTPStatus.OK
        lost = "do" in posted and not made
        return Toast(NOT_MADE if lost else CAUGHT_UP, error=True), HTTPStatus.CONFLICT

    def _do(self, posted: Mapping[str, str]) -> tuple[Toast, str | None]:
        """Also gives the id of the unit that it added, if any."""
        do, click, before = posted["do"], posted.get("click", ""), self.evaluation.verdict.resolved
        if do == "undo":
            undone = _("Undone: {summary}.", summary=forces.undo(self.saved, click))
            return Toast(undone, shown=True), None
        if do == "redo":
            redone = _("Redone: {summary}.", summary=forces.redo(self.saved, click))
            return Toast(redone, shown=True), None
        if do == "use_collection":
            collections.set_in_use(self.saved.owner, bool(posted.get("on")))
            self._read_collection()
            self._build_page()
            return Toast(COLLECTION_ON if self.collection else COLLECTION_OFF), None
        if do == "acknowledge":
            forces.acknowledge(self.saved)
            return Toast(), None
        if do in ("complete", "swap", "lock", "exclude"):
            revision, edited = self.saved.revision, self._suggest(posted)
            shown = do in ("complete", "swap") or bool(edited.notes)
            return _toast(edited, undo=self.saved.revision != revision, shown=shown), None
        edited = self._fix(posted) if do == "fix" else apply_edit(before, posted, self.saved)
        if edited.force == before.force:
            return Toast(), None
        forces.save(self.saved, edited.force, edited.message, click)
        shown = do == "fix" or bool(edited.notes) or len(edited.force.units) < len(before.units)
        return _toast(edited, undo=shown, shown=shown), edited.unit

    def _suggest(self, posted: Mapping[str, str]) -> Edited:
        """These save for themselves, as they change what is stored beside the force."""
        saved, verdict, click = self.saved, self.evaluation.verdict, posted.get("click", "")
        id, on = posted.get("id", ""), bool(posted.get("on"))
        match posted["do"]:
            case "swap":
                return completion.swap_unit(saved, verdict, id, click)
            case "lock":
                return completion.set_locked(saved, verdict.resolved, id, on, click)
            case "exclude":
                slug = posted.get("slug", "")
                return completion.set_excluded(saved, verdict.resolved, slug, on, click)
        style, keep = posted.get("style", ""), bool(posted.get("keep"))
        return completion.complete_saved(self.rulebook, saved, style, click, keep, self._team_mates)

    def _fix(self, posted: Mapping[str, str]) -> Edited:
        for fix in self.evaluation.fixes.get(posted.get("problem", ""), ()):
            if fix.key == posted.get("fix"):
                return Edited(fix.force, forces.FIXED.format(fix=fix.message), fix.notes)
        raise EditError(_("That fix no longer applies."))


def _toast(edited: Edited, undo: bool, shown: bool) -> Toast:
    return Toast(_("{summary}.", summary=edited.message), edited.notes, undo=undo, shown=shown)
