"""From a unit's line as a player types it, and any lines or cells that go with it, to a draft."""

import re
from dataclasses import replace
from itertools import takewhile
from typing import Any

from ..engine import words
from ..engine.document.errors import printable
from ..engine.rulebook import Rulebook
from ..engine.vocabulary import QUALITIES, UNLISTED
from .draft import DraftOption, DraftUnit
from .emplacements import asked_for
from .names import Found, names_in
from .options import options_in
from .pieces import HELPERS, Cut, Piece, Sort, cut, number
from .spelling import key_of, vocabulary, words_of
from .titles import counted, find_title, split_options

# What comes with a unit or an option anyway.
STANDARD_KIT = vocabulary("rifle loader a his the all armed")
JOINED = frozenset(("+", "and", "with"))
WITHIN = frozenset(("with", ":", "(", "-"))
INITIALS = {quality[0]: quality for quality in QUALITIES} | {"u": "inexperienced"}
AS_A_RIDE = re.compile(r" (?:as (?:a |its )?)?(?:tow|transport)$", re.IGNORECASE)
# A bare number above this is a price.
MOST_MEN = 20


class UnitLine:
    """Reads `text` at once. `unit` is what it and any details added since come to."""

    def __init__(
        self, rulebook: Rulebook, line: int | None, source: str, text: str, verbatim: bool = False
    ) -> None:
        self.rulebook = rulebook
        self.names, self.options = names_in(rulebook), options_in(rulebook)
        self.cut = cut(text)
        self.title = title = find_title(self.names, self.options, self.cut)
        self.unit_types = title.found.unit_types
        self.offered = {
            slug: o for unit_type in self.unit_types for slug, o in unit_type.options.items()
        }
        self.has_leader = False
        self.unit = DraftUnit(line, source, title.name, verbatim=verbatim)
        self._read_title()
        self._read(self.cut, title.used)
        if title.tail:
            self._read(cut(title.tail))
        prices = sorted(self.cut.prices)
        if prices:
            self.set(file_price=prices[-1], kit_price=self.unit.kit_price + sum(prices[:-1]))
        self.set(price_for_all=not self.cut.each)

    @property
    def found(self) -> Found:
        return self.title.found

    @property
    def has_figures(self) -> bool:
        """Whether it says what only a unit's line would."""
        unit = self.unit
        return bool(unit.quality or unit.men or unit.extra_men or unit.copies != 1 or unit.slug)

    def set(self, **changes: Any) -> None:
        self.unit = replace(self.unit, **changes)

    def remark(self, sentence: str) -> None:
        self.set(remarks=(*self.unit.remarks, sentence))

    def add(self, text: str) -> None:
        """More about this unit, from another line or cell."""
        more = cut(text)
        self._read(more)
        self.set(kit_price=self.unit.kit_price + sum(more.prices))

    def takes(self, text: str) -> bool:
        """Whether a line has nothing but details that this unit could have."""
        pieces = cut(text).pieces
        return bool(pieces) and all(
            piece.sort is not Sort.TEXT
            or "in" in piece.marks
            or set(words_of(counted(piece.text)[1])) <= {*STANDARD_KIT, "nco"}
            or self.options.among(counted(piece.text)[1], self.offered)
            or self.options.named(counted(piece.text)[1]) in self.options.granted
            for piece in pieces
        )

    def _read_title(self) -> None:
        title = self.title
        if title.count is not None:
            self.set_count(title.count, named_squad="squad" in words_of(title.name))
        if title.label:
            self.set(custom_name=title.label)
            self.remark(f"“{printable(title.label)}” was taken as your name for it.")
        if key_of(title.name) in (UNLISTED, f"{UNLISTED}unit"):
            self.set(slug=UNLISTED, name="")

    def set_count(self, count: int, named_squad: bool = True) -> None:
        """'10x Milice' is more likely ten men than ten squads."""
        sized = any(e.kind == "squad" and e.min_men <= count <= e.max_men for e in self.unit_types)
        said = self.unit.men is not None or any(p.sort is Sort.MEN for p in self.cut.pieces)
        if sized and not named_squad and not said:
            self.set(men=count)
            self.remark(f"{count} was taken as the number of men, not of squads.")
        else:
            self.set(copies=count)

    def _read(self, line: Cut, used: tuple[int, ...] = ()) -> None:
        self._read_own_words(line)
        index = 0
        while index < len(line.pieces):
            piece, last = line.pieces[index], index
            if piece.sort is Sort.QUALITY:
                # The quality in 'Inexperienced FFI Squad' is not a choice.
                quality = INITIALS.get(piece.text[0].lower(), QUALITIES[0])
                if index not in used or any(quality not in e.name.lower() for e in self.unit_types):
                    self._choose("quality", quality, piece)
            elif index in used:
                pass
            elif piece.sort is Sort.MEN:
                last = self._read_men(line, index)
            elif "in" in piece.marks:
                last = self._read_ride(line, index)
            else:
                last = self._read_text(line, index)
            index = last + 1

    def _read_own_words(self, line: Cut) -> None:
        for name in line.names:
            if self.unit.custom_name:
                self.remark(f"“{printable(name)}” was left out: a unit has one name.")
            else:
                self.set(custom_name=name)
        if line.ride_id:
            self.set(rides_in=line.ride_id, vehicle=DraftUnit(None, "", line.ride_name.strip()))
        if line.house_price is not None:
            self.set(house_price=line.house_price)
        self.set(id=line.id or self.unit.id, kit_price=self.unit.kit_price + line.added)

    def _choose(self, what: str, value: object, piece: Piece) -> None:
        """What was chosen overrules what an export shows as standard, and nothing else."""
        unit, standard = self.unit, self.unit.verbatim and piece.bracketed
        if getattr(unit, what) not in (None, value) and what not in unit.standard:
            self.remark(f"“{piece.text}” was left out: it contradicts what comes before it.")
        else:
            self.set(**{what: value})
            self.set(standard=unit.standard | {what} if standard else unit.standard - {what})

    def _read_men(self, line: Cut, index: int) -> int:
        piece, unit = line.pieces[index], self.unit
        count, after = number(piece.text), line.pieces[index + 1 : index + 2]
        smallest = min((unit_type.min_men for unit_type in self.unit_types), default=0)
        if after and "with" in after[0].marks and after[0].text[0].isalpha() and smallest > 1:
            # '2 men with SMGs' are among the squad's men.
            slug = self.options.among(after[0].text, self.offered)
            if slug and (unit.men is not None or count < smallest):
                self._add_option(after[0].text, count)
                return index + 1
        joined = not JOINED.isdisjoint(piece.marks)
        if re.search(rf"(?i)extra|additional|more|{HELPERS}", piece.text):
            self.set(extra_men=unit.extra_men + count)
        elif (
            self.has_leader
            and unit.men is None
            and (piece.marks & {"+", "and"} or "rifle" in piece.text.lower())
        ):
            self.set(men=count + 1)
            self.remark(f"With its NCO, that was taken as {words.men(count + 1)} in all.")
        elif "+" in piece.marks or (joined and smallest == 1):
            self.set(extra_men=unit.extra_men + count)
        else:
            self._choose("men", count, piece)
        return index

    def _read_ride(self, line: Cut, index: int) -> int:
        """The vehicle keeps what is bracketed after it, or joined to it by 'with'."""
        pieces, last = line.pieces, index
        while last + 1 < len(pieces) and "in" not in pieces[last + 1].marks:
            after = pieces[last + 1]
            inside = after.bracketed and not pieces[index].bracketed
            if not (inside or after.marks <= {"with"}):
                break
            last += 1
        text = line.run(index, last).strip()
        vehicle = UnitLine(self.rulebook, self.unit.line, text, AS_A_RIDE.sub("", text))
        if not vehicle.found and asked_for(self.rulebook, text)[0]:
            self.remark(f"“{printable(text)}” was left out. Give an emplacement its own line.")
        elif self.unit.vehicle:
            self.remark(f"“{printable(text)}” was left out: a unit has one ride.")
        else:
            self.set(vehicle=vehicle.unit)
        return last

    def _read_text(self, line: Cut, index: int) -> int:
        """The name of an option may run over several pieces."""
        piece = line.pieces[index]
        # 'NCO with SMG' and 'NCO: SMG' are one option, and 'NCO, SMG' is two things.
        joined = takewhile(lambda p: p.marks <= WITHIN, line.pieces[index + 1 : index + 3])
        for last in reversed(range(index, index + 1 + len(list(joined)))):
            count, text = counted(line.run(index, last).strip())
            if self.options.named(text):
                self._add_option(text, count)
                return last
        count, text = counted(piece.text)
        said = set(words_of(text))
        if not text and count is not None:
            self.set_count(count, named_squad="squad" in words_of(self.title.name))
        elif re.fullmatch(r"[0-9]{1,9}", text):
            self._read_figure(int(text), piece)
        elif said <= {*STANDARD_KIT, "nco"}:
            self.has_leader |= "nco" in said
            if count and count > 1:
                self.remark(f"“{printable(piece.text)}” was not taken as a number of men.")
        elif self.options.among(text, self.offered):
            self._add_option(text, count)
        elif other := self.names.exactly(AS_A_RIDE.sub("", text)):
            return self._read_other_unit(line, index, other)
        else:
            parts = split_options(self.options, piece.text, self.offered)
            if len(parts) > 1:
                self.add(", ".join(parts))
            else:
                self._add_option(text, count)
        return index

    def _add_option(self, text: str, count: int | None) -> None:
        slug = self.options.named(text) if self.unit.verbatim else None
        self.has_leader |= "nco" in words_of(text)
        option = DraftOption(text, 1 if count is None else count, slug)
        self.set(options=(*self.unit.options, option))

    def _read_figure(self, figure: int, piece: Piece) -> None:
        """A number with no word to say what it counts."""
        most = max((unit_type.max_men for unit_type in self.unit_types), default=0)
        if figure > MOST_MEN and self.unit.file_price is None and not self.cut.prices:
            self.set(file_price=figure)
        elif "+" in piece.marks and figure < most:
            self.set(extra_men=self.unit.extra_men + figure)
        elif self.unit.men is None and any(
            e.min_men <= figure <= e.max_men for e in self.unit_types
        ):
            self.set(men=figure)
            self.remark(f"{figure} was taken as the number of men.")
        else:
            self.remark(f"“{figure}” was not understood, and was left out.")

    def _read_other_unit(self, line: Cut, index: int, other: Found) -> int:
        text = line.pieces[index].text
        if any(unit_type in self.unit_types for unit_type in other.unit_types):
            return index
        if other.unit_types[0].kind == "transport" and any(e.is_troops for e in self.unit_types):
            return self._read_ride(line, index)
        self.remark(f"“{printable(text)}” was left out. If it is a unit, give it its own line.")
        return index
