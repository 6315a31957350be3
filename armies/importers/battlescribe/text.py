"""BattleScribe's and New Recruit's text exports, as values in the shape of a roster's JSON."""

import re

from ...common import heavy
from ...common.text import FileError
from ...engine.document import TooLargeError, limits as document_limits
from ...engine.vocabulary import QUALITIES
from ..typed.layout import TAGS, numbered_lines
from ..typed.tokens import NUMBER, number
from . import limits
from .tree import Node, priced

FOOTER = r"(?:Created|Exported) with\W.{0,30}?(?:BattleScribe|New ?Recruit)"
# A typed list may have '++ HQ ++', but not a catalogue and a price there as well.
EXPORT = re.compile(
    rf"(?im)^[^\w\n]{{0,20}}(?:b\])?(?:{FOOTER}|(FACTION KEYWORD:|# \+\+ )"
    r"|\+\+ [^+\n]{1,120}\) \[[^\]\n]{0,40}pts[^\]\n]{0,20}\] \+\+)"
)
# Other games have further costs in the same brackets.
OTHERS = r"[^\[\]()]{0,30}"
COST = re.compile(
    rf"(?i) ?[\[(](?:{OTHERS}, )?(-?)({NUMBER})(?:\.0+)? ?(?:pts?|points)\b{OTHERS}[\])]"
)
HEADING = re.compile(r"(#{0,3}) ?(\+{0,3}) ?(.*?)[ +]*")
ENTRY = re.compile(
    r"(?:Char\d+: )?(?:(\d{1,9})(?:x| with) )?(.*?)(?:(?<!\b\d{4})(?<!\d-\d\d):(?: |$)(.*))?"
)
# Some formats put a selection's own selections in brackets, where a name may have some too.
SELECTIONS = re.compile(rf"(?i), | \(|\dx |\dpts\]|\b(?:{'|'.join(QUALITIES)})\b")
# The fullest format also prints these of each selection.
REFERENCE = {"Categories", "Rules", "Profiles", "Abilities", "Unit", "Weapon", "Weapons", "Vehicle"}
MAX_LINE_LENGTH = 2_000
TITLE = "title"


def tool_of(text: str) -> str | None:
    """'BattleScribe' or 'New Recruit', if the text is an export of either."""
    if not (found := EXPORT.search(text)):
        return None
    return "New Recruit" if found[1] or re.search("(?i)new ?recruit", text) else "BattleScribe"


def parse(text: str) -> Node:
    if len(text) > document_limits.BYTES:
        raise TooLargeError(limits.TEXT_TOO_LARGE)
    if text.count("\n") + text.count(",") > 2 * limits.SELECTIONS:
        raise TooLargeError(limits.TOO_MANY_SELECTIONS)
    reader = _TextReader()
    for line, written, _is_set_apart in numbered_lines(text):
        heavy.check()
        reader.read(line, re.sub(TAGS, "", written[:MAX_LINE_LENGTH]))
    return reader.finish()


class _TextReader:
    def __init__(self) -> None:
        self.roster: Node = {"forces": []}
        self.catalogue = self.category = ""
        # The selections that the next line may be inside, each with its indentation.
        self.open: list[tuple[int, Node]] = []
        self.title_points: int | None = None
        self.has_begun = False

    def read(self, line: int, written: str) -> None:
        text = written.lstrip(" \t.•◦*-").rstrip()
        indent, (plain, cost) = len(written.rstrip()) - len(text), _without_cost(text)
        hashes, pluses, name = HEADING.fullmatch(plain).groups()  # type: ignore[union-attr]
        key, _colon, value = name.partition(":")
        if not re.search(r"\w", name) or re.match(rf"(?i)\W*{FOOTER}", name):
            return
        if re.fullmatch("(?i)total( army points)?", key):
            self.roster |= priced(number(value) if cost is None else cost)
        elif key == "FACTION KEYWORD" or re.fullmatch("Armies of [^-:]*|Partisans", name):
            self.catalogue = value.strip() or name
        elif self.category == TITLE and not (self.catalogue or cost or pluses or name.isupper()):
            self.catalogue = name
        elif pluses == "++":
            found = re.fullmatch(r"(.*?) \((.*)\)", name)
            self._open_force(
                found[1] if found else name, found[2] if found else self.catalogue, cost
            )
        elif cost is not None and not (self.has_begun or self.category or self.catalogue):
            self._read_title(name, cost, has_game=pluses == "+++")
        elif hashes or pluses or (name.isupper() and cost is None and not (indent or value)):
            self.category, self.open = name, []
        else:
            self._read_selection(line, indent + 2 * ("◦" in written[:indent]), text)

    def _read_title(self, name: str, cost: int, has_game: bool) -> None:
        """'Armies of Germany - My list -', or BattleScribe's 'My list (Bolt Action 2)'."""
        if has_game and (found := re.fullmatch(r"(.*) \((.*)\)", name)):
            name, game = found.groups()
            self.roster["gameSystemName"] = "" if game == "Bolt Action" else game
        elif name.endswith(" -") and name.count(" -") > 1:
            self.catalogue, _dash, name = name.removesuffix(" -").rpartition(" - ")
            if self.catalogue.startswith(("Armies of", "Partisans")) and " - " in self.catalogue:
                self.catalogue, _dash, name = f"{self.catalogue} - {name}".partition(" - ")
        self.roster["name"], self.title_points, self.category = name, cost, TITLE

    def _open_force(self, name: str, catalogue: str, cost: int | None = None) -> None:
        force: Node = {"name": name, "catalogueName": catalogue, "selections": [], "total": cost}
        if self.roster["forces"] and not self.has_begun:
            # The player's own words above the export are no force.
            force["selections"] = self.roster["forces"].pop()["selections"]
        self.roster["forces"].append(force)
        self.open, self.has_begun = [], bool(name or self.category or catalogue)

    def _read_selection(self, line: int, indent: int, text: str) -> None:
        if not (self.has_begun and self.roster["forces"]):
            self._open_force("", self.catalogue)
        while self.open and self.open[-1][0] >= indent:
            self.open.pop()
        parent = self.open[-1][1] if self.open else self.roster["forces"][-1]
        selection = _selection(text) | {"line": line}
        if not self.open:
            selection["categories"] = [{"name": self.category}]
        self.open.append((indent, selection))
        if selection["name"] == "Selections":
            parent["selections"] += selection["selections"]
        elif selection["name"] not in REFERENCE:
            parent["selections"].append(selection)

    def finish(self) -> Node:
        forces, points = self.roster["forces"], self.title_points
        parts = sum(_settle_cost(each) for force in forces for each in force["selections"])
        headed = [force["total"] for force in forces if force["selections"] and force["name"]]
        total = sum(headed) if headed and None not in headed else parts
        # The title has the points limit if the list has one, and otherwise its total.
        is_limit = points and (points % 250 == 0 or (points != total and points % 50 == 0))
        limit = priced(points, "costLimits") if is_limit else {}
        return priced(total if is_limit or points is None else points) | limit | self.roster


def _without_cost(text: str) -> tuple[str, int | None]:
    costs = COST.findall(text)
    cost = number(costs[-1][1]) * (-1 if costs[-1][0] else 1) if costs else None
    return COST.sub("", text) if costs else text, cost


def _selection(text: str, depth: int = 0) -> Node:
    if depth > limits.DEPTH:
        raise FileError(limits.TOO_DEEP)
    count, head, inside = ENTRY.fullmatch(text).groups()  # type: ignore[union-attr]
    *before, last = _split(head, r" (?=\()")
    if before and last.endswith(")") and not inside and SELECTIONS.search(last):
        head, inside = " ".join(before), last[1:-1]
    name, cost = _without_cost(head)
    children = [
        _selection(part, depth + 1) for part in _split(inside or "", r", (?!and\b)") if part
    ]
    return {"name": name, "number": int(count or 1), "total": cost, "selections": children}


def _split(text: str, separator: str) -> list[str]:
    """Only outside brackets."""
    parts, start, depth = [], 0, 0
    for found in re.finditer(rf"({separator})|[][()]", text):
        if not found[1]:
            depth += 1 if found[0] in "([" else -1
        elif depth <= 0:
            parts.append(text[start : found.start()])
            start = found.end()
    return [*parts, text[start:]]


def _settle_cost(selection: Node) -> int:
    """A price in the text includes those inside it, where a roster's leaves them out."""
    children = selection["selections"]
    if len(children) > 1 and selection["number"] == sum(
        c["number"] for c in children if "line" in c
    ):
        # The tournament format counts a unit's men before its name.
        selection["number"] = 1
    inside = sum(map(_settle_cost, children))
    total: int = inside if selection["total"] is None else selection["total"]
    selection |= priced(total - inside)
    return total
