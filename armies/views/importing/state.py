"""What the player has done on the preview. The page holds it, as nothing is stored before Save."""

import secrets
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

from django.core import signing

from ...engine.document.errors import printable
from ...importers import Correction, Report
from ...importers.corrections import moved

SALT = "import preview"
PARTS = ("unit", "copies", "quality", "men", "options")


@dataclass(slots=True)
class PreviewState:
    """Lines go by their fingerprints.

    `token` tells a second Save of this preview from another import of the same list.
    `sources` quote the corrected lines, and `dropped` those that an edit to the list has changed.
    `platoons` are the lines as last shown, and `shown` the fields of the line that is `editing`.
    """

    token: str = field(default_factory=secrets.token_hex)
    corrections: dict[str, Correction] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)
    dropped: list[str] = field(default_factory=list)
    platoons: list[list[str]] = field(default_factory=list)
    editing: str = ""
    shown: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def unpack(cls, packed: str) -> Self:
        """Raises BadSignature."""
        values = signing.loads(packed, salt=SALT)
        corrections = {key: Correction(**each) for key, each in values["corrections"].items()}
        return cls(**values | {"corrections": corrections})

    @property
    def packed(self) -> str:
        return signing.dumps(asdict(self), salt=SALT, compress=True)

    def correct(self, line: str, **changes: Any) -> None:
        self.corrections[line] = replace(self.corrections.get(line, Correction()), **changes)
        if self.corrections[line] == Correction():
            del self.corrections[line]

    def press(self, button: str) -> None:
        """A button's value is `VERB LINE ARGUMENT`. Pressing one twice does no more than once."""
        verb, line, argument, *_rest = [*button.split(), "", "", ""]
        if verb == "open":
            self.editing = line
        elif verb in ("close", "leave-out") and self.editing == line:
            self.editing = ""
        if verb in ("leave-out", "put-back"):
            self.correct(line, left_out=verb == "leave-out")
        elif verb == "choose":
            self.correct(line, unit=argument)
        elif verb == "undo":
            self.correct(line, **{part: None for part in PARTS if argument in (part, "")})

    def follow_edit(self, report: Report) -> None:
        """Of two lines that are alike, a correction stays with its own when the other changes."""
        before = [line for platoon in self.platoons for line in platoon]
        moves = moved(before, [line.fingerprint for line in report.lines])
        taken = set(moves.values())
        # No line has such a key, so the correction is dropped, and named.
        moves |= {line: f"-{line}" for line in taken.intersection(before) - moves.keys()}
        self.corrections = {moves.get(key, key): each for key, each in self.corrections.items()}
        self.sources = {moves.get(key, key): each for key, each in self.sources.items()}

    def kept_to(self, report: Report) -> Self:
        """Without the corrections whose lines have gone."""
        sources = {line.fingerprint: line.source for line in report.lines}
        sources |= {line.fingerprint: line.source for line in report.skipped if line.fingerprint}
        # A transport's fingerprint begins with its riders', and it is hidden while they are out.
        prefixes, known = tuple(sources), self.sources | sources
        kept = {key: each for key, each in self.corrections.items() if key.startswith(prefixes)}
        gone = self.corrections.keys() - kept
        return replace(
            self,
            corrections=kept,
            sources={key: printable(known.get(key, "")) for key in kept},
            dropped=[*self.dropped, *(text for key, text in self.sources.items() if key in gone)],
        )

    def former_platoon(self, index: int, lines: Iterable[str]) -> int:
        """Which of the platoons last shown had most of these lines."""
        own = set(lines)
        shared = [len(own.intersection(platoon)) for platoon in self.platoons]
        return shared.index(max(shared)) if any(shared) else index
