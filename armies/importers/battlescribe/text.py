"""BattleScribe's and New Recruit's text exports, as values in the shape of a roster's JSON."""

import re

from ...common import heavy
from ...common.text import FileError
from ...engine.document import TooLargeError, limits as document_limits
from ...engine.vocabulary import QUALITIES
from ..names.headings import is_category
from ..typed.facts import is_game_size
from ..typed.layout import TAGS, numbered_lines
from ..typed.tokens import NUMBER, number
from . import limits
from .details import is_man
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
ENTRY = re.compile(
    r"(?:Char\d+: )?(?:(\d{1,9})(?:x| with) )?(.*?)(?:(?<!\b\d{4})(?<!\d-\d\d):(?: |$)(.*))?"
)
# Some formats put a selection's own selections in brackets, where a name may have some too.
SELECTIONS = re.compile(rf"(?i), | \(|\dx |\dpts\]|\b(?:{'|'.join(QUALITIES)})\b")
# The fullest format also prints these of each selection.
REFERENCE = {"Categories", "Rules", "Profiles", "Abilities", "Unit", "Weapon", "Weapons", "Vehicle"}
MAX_LINE_LENGTH = 2_000
MAX_DEPTH_IN_A_LINE = 8


def tool_of(text: str) -> str | None:
    """'BattleScribe' or 'New Recruit', if the text is an export of either."""
    if not (found := EXPORT.search(text)):
        return None
    return "New Recruit" if found[1] or re.search("(?i)new ?recruit", text) else "BattleScribe"


def parse(text: str) -> Node:
    if len(text) > document_limits.BYTES:
        raise TooLargeError(limits.TEXT_TOO_LARGE)
    if sum(map(text.count, "\n,:(")) > 3 * limits.SELECTIONS:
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
        self.title_points: int | None = None
        # What stands above the first force goes with it, and is reported if it is no unit.
        self.selections: list[Node] = []
        # The selections that the next line may be inside, each with its indentation.
        self.open: list[tuple[int, Node]] = []

    def read(self, line: int, written: str) -> None:
        text = written.lstrip(" \t.•◦*-").rstrip()
        plain, cost = _without_cost(text)
        name = plain.lstrip("#+ ").rstrip("+ ")
        marks, (key, _colon, value) = plain.partition(name or " ")[0], name.partition(":")
        is_above_forces = not (self.roster["forces"] or self.category)
        has_title = self.title_points is not None
        if not re.search(r"\w", name) or re.match(rf"(?i)\W*{FOOTER}", name):
            return
        if re.fullmatch("(?i)total( army points)?", key):
            self.roster |= priced(number(value) if cost is None else cost)
        elif key == "FACTION KEYWORD" or re.fullmatch("Armies of [^-:]*|Partisans", name):
            self.catalogue = value.strip() or name
        elif marks.count("+") == 2:
            own_name, catalogue = _with_brackets(name)
            self._open_force(own_name, catalogue or self.catalogue, cost)
        elif is_above_forces and cost is not None and not (has_title or self.catalogue):
            self._read_title(name, cost, names_game="+++" in marks)
        elif marks or (cost is None and name.isupper() and is_category(name)):
            self.category, self.open = name, []
        elif is_above_forces and has_title and cost is None and not self.catalogue:
            self.catalogue = name
        else:
            indent = written.index(text)
            self._read_selection(line, indent + 2 * ("◦" in written[:indent]), text)

    def _read_title(self, name: str, cost: int, names_game: bool) -> None:
        """'Armies of Germany - My list -', or BattleScribe's 'My list (Bolt Action 2)'."""
        if names_game:
            name, game = _with_brackets(name)
            self.roster["gameSystemName"] = "" if game == "Bolt Action" else game
        elif name.endswith(" -") and name.count(" -") > 1:
            self.catalogue, _dash, name = name.removesuffix(" -").partition(" - ")
        self.roster["name"], self.title_points = name, cost

    def _open_force(self, name: str, catalogue: str, cost: int | None) -> None:
        if self.roster["forces"]:
            self.selections = []
        self.open = []
        force = {"name": name, "catalogueName": catalogue, "total": cost}
        self.roster["forces"].append(force | {"selections": self.selections})

    def _read_selection(self, line: int, indent: int, text: str) -> None:
        while self.open and self.open[-1][0] >= indent:
            self.open.pop()
        selection = _selection(text) | {"line": line}
        if not self.open:
            self.selections.append(selection | {"categories": [{"name": self.category}]})
        elif selection["name"] == "Selections":
            self.open[-1][1]["selections"] += selection["selections"]
        elif selection["name"] not in REFERENCE or COST.search(text):
            self.open[-1][1]["selections"].append(selection)
        self.open.append((indent, selection))

    def finish(self) -> Node:
        forces, points = self.roster["forces"], self.title_points
        if not forces:
            self._open_force("", self.catalogue, None)
        parts = sum(_settle_cost(each) for force in forces for each in force["selections"])
        headed = [force["total"] for force in forces]
        total = parts if None in headed else sum(headed)
        # The title has the points limit if the list has one, and otherwise its total.
        if points and (is_game_size(points) or (points != total and points % 50 == 0)):
            return priced(total) | priced(points, "costLimits") | self.roster
        return priced(points or total) | self.roster


def _with_brackets(name: str) -> tuple[str, str]:
    """'Reinforced Platoon (Armies of Germany)' as its two parts."""
    before, bracket, inside = name.rpartition(" (")
    return (before, inside[:-1]) if bracket and inside.endswith(")") else (name, "")


def _without_cost(text: str) -> tuple[str, int | None]:
    costs = COST.findall(text)
    cost = number(costs[-1][1]) * (-1 if costs[-1][0] else 1) if costs else None
    return COST.sub("", text) if costs else text, cost


def _selection(text: str, depth: int = 0) -> Node:
    if depth > MAX_DEPTH_IN_A_LINE:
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
    men = [each["number"] for each in children if "line" in each and is_man(each["name"])]
    if men and selection["number"] == sum(men):
        # The tournament format counts a unit's men before its name.
        selection["number"] = 1
    inside = sum(map(_settle_cost, children))
    total: int = inside if selection["total"] is None else selection["total"]
    selection |= priced(total - inside)
    return total
