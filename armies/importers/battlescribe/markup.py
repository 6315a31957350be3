"""A roster's XML or JSON, as plain values in the shape of New Recruit's JSON."""

import json
import re
from typing import Any
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

from ...common.text import FileError
from ...engine.document import TooLargeError
from ...engine.document.errors import quoted
from ...engine.translation import gettext_lazy as _
from . import limits
from .tree import Node

XML = re.compile(r"\s*<(\?xml|!--|!DOCTYPE|(\w+:)?(roster|catalogue|gameSystem|html)\b)", re.I)
WEB_PAGE = re.compile(r"\s*<(!DOCTYPE\s+)?html\b", re.I)
ROSTER = re.compile(r'"(roster|gameSystemId)"\s*:|<(\w+:)?roster\b')
LISTS = {"forces", "selections", "costs", "costLimits", "categories"}
DATA_FILE = _("This is one of BattleScribe's data files, not a roster. Send your .ros or .rosz.")
BROKEN_JSON = _(
    "The roster's JSON is broken or cut short, at line {line}, column {column}. Export it again."
)
BROKEN_XML = _(
    "The roster's XML is broken or cut short, at line {line}, column {column}: {reason}. "
    "Export it again."
)


def parse(text: str) -> Any:
    """None if the text is neither XML nor a roster's JSON."""
    if WEB_PAGE.match(text):
        raise FileError(_("This is a web page. Export the roster as .ros, .rosz or JSON."))
    if XML.match(text):
        return _from_xml(text)
    values = from_json(text) if text.startswith("{") and ROSTER.search(text) else {}
    if isinstance(values.get("roster"), dict):
        # New Recruit may name the game beside the roster.
        return {k: values.get(k) for k in ("gameSystemId", "gameSystemName")} | values["roster"]
    return values if "gameSystemId" in values else None


def from_json(text: str) -> Any:
    if text.count("{") + text.count("[") > limits.PARTS:
        raise TooLargeError(limits.TOO_MANY_PARTS)
    try:
        return json.loads(text, parse_int=float)
    except json.JSONDecodeError as error:
        raise FileError(BROKEN_JSON.format(line=error.lineno, column=error.colno)) from error
    except RecursionError as error:
        raise FileError(limits.TOO_DEEP) from error


def _from_xml(text: str) -> Node:
    # Without a DTD there are no entities, which could swell or name another file.
    if "<!DOCTYPE" in text:
        message = _("This XML declares a DTD or entities. No roster has them, so it is not read.")
        raise FileError(message)
    if text.count("<") - text.count("</") > limits.PARTS:
        raise TooLargeError(limits.TOO_MANY_PARTS)
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        (line, column), reason = error.position, ErrorString(error.code)
        raise FileError(BROKEN_XML.format(line=line, column=column + 1, reason=reason)) from error
    name = root.tag.rpartition("}")[2]
    if name in ("catalogue", "gameSystem"):
        raise FileError(DATA_FILE)
    if name != "roster":
        message = _("This XML is not a BattleScribe roster: it opens with {tag}.", tag=quoted(name))
        raise FileError(message)
    return _values(root, depth=0)


def _values(element: ElementTree.Element, depth: int) -> Node:
    if depth > limits.DEPTH:
        raise FileError(limits.TOO_DEEP)
    values: Node = element.attrib
    for child in element:
        if (name := child.tag.rpartition("}")[2]) == "customNotes":
            values[name] = child.text
        elif name in LISTS:
            if name in values:
                raise FileError(
                    _("The roster is broken: a part of it has `{key}` twice.", key=name)
                )
            values[name] = [_values(item, depth + 2) for item in child]
    return values
