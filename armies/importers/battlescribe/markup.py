"""A roster's XML or JSON, as plain values in the shape of New Recruit's JSON."""

import json
import re
from typing import Any
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, XMLParser

from ...common.text import FileError, decode
from ...engine.document import TooLargeError
from ...engine.document.errors import quoted
from ...engine.translation import gettext_lazy as _
from . import limits

XML = re.compile(r"\s*<(\?xml|!--|!DOCTYPE|(\w+:)?(roster|catalogue|gameSystem|html)\b)", re.I)
WEB_PAGE = re.compile(r"\s*<(!DOCTYPE\s+)?html\b", re.I)
ROSTER_KEY = re.compile(r'"(roster|gameSystemId)"\s*:')
ROSTER_TAG = re.compile(r"<(\w+:)?roster\b")
LISTS = {"forces", "selections", "costs", "costLimits", "categories"}
DATA_FILE = _("This is one of BattleScribe's data files, not a roster. Send your .ros or .rosz.")
BROKEN_JSON = _(
    "The roster's JSON is broken or cut short, at line {line}, column {column}. Export it again."
)
BROKEN_XML = _(
    "The roster's XML is broken or cut short, at line {line}, column {column}: {reason}. "
    "Export it again."
)


def text_of(raw: bytes) -> str:
    text = (decode(raw) or "").lstrip("\ufeff").strip()
    # Pasted from a chat, it is still in its code fence.
    return text.partition("\n")[2].removesuffix("```").strip() if text.startswith("```") else text


def mentions_roster(text: str) -> bool:
    return bool(ROSTER_KEY.search(text) if text.startswith("{") else ROSTER_TAG.search(text))


def parse(text: str) -> Any:
    """None if the text is neither XML nor a roster's JSON."""
    if WEB_PAGE.match(text):
        raise FileError(_("This is a web page. Export the roster as .ros, .rosz or JSON."))
    if XML.match(text):
        return _from_xml(text)
    if text.startswith("{") and mentions_roster(text):
        return _from_json(text)
    return None


def _from_json(text: str) -> Any:
    if text.count("{") + text.count("[") > limits.PARTS:
        raise TooLargeError(limits.TOO_MANY_PARTS)
    try:
        values = json.loads(text, parse_int=float)
    except json.JSONDecodeError as error:
        raise FileError(BROKEN_JSON.format(line=error.lineno, column=error.colno)) from error
    except RecursionError as error:
        raise FileError(limits.TOO_DEEP) from error
    if "roster" in values:
        return values["roster"] or {}
    return values if "gameSystemId" in values else None


def _from_xml(text: str) -> Any:
    parser = XMLParser(target=_XmlTarget(), forbid_dtd=True)
    try:
        parser.feed(text)
        return parser.close()
    except DefusedXmlException as error:
        message = _("This XML declares a DTD or entities. No roster has them, so it is not read.")
        raise FileError(message) from error
    except ParseError as error:
        (line, column), reason = error.position, ErrorString(error.code)
        raise FileError(BROKEN_XML.format(line=line, column=column + 1, reason=reason)) from error


class _XmlTarget:
    """Takes the parser's events, so that a limit stops the parse as soon as it is passed."""

    def __init__(self) -> None:
        self.roster: dict[str, Any] = {}
        self.open: list[Any] = []
        self.text: list[str] = []
        self.parts = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.parts += 1
        if self.parts > limits.PARTS:
            raise TooLargeError(limits.TOO_MANY_PARTS)
        if len(self.open) >= limits.DEPTH:
            raise FileError(limits.TOO_DEEP)
        name = tag.rpartition("}")[2]
        value = [] if name in LISTS else attributes
        if not self.open:
            _check_root(name)
            self.roster = attributes
        elif isinstance(self.open[-1], list):
            self.open[-1].append(value)
        elif name in LISTS:
            if name in self.open[-1]:
                message = _("The roster is broken: a part of it has `{key}` twice.", key=name)
                raise FileError(message)
            self.open[-1][name] = value
        self.open.append(value)
        self.text = []

    def data(self, text: str) -> None:
        self.text.append(text)

    def end(self, tag: str) -> None:
        self.open.pop()
        if tag.rpartition("}")[2] == "customNotes" and isinstance(self.open[-1], dict):
            self.open[-1]["customNotes"] = "".join(self.text)

    def close(self) -> dict[str, Any]:
        return self.roster


def _check_root(name: str) -> None:
    if name in ("catalogue", "gameSystem"):
        raise FileError(DATA_FILE)
    if name != "roster":
        message = _("This XML is not a BattleScribe roster: it opens with {tag}.", tag=quoted(name))
        raise FileError(message)
