"""A typed line apart from its formatting: indentation, bullets, Markdown and BBCode."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .tokens import QUOTED

STRUCK = (
    r"~~(?!~)[^~]+~~|(?<![\w~])~[^\s~][^~]*(?<!\s)~(?![\w~])|(?:.\u0336)+"
    r"|[\[<](?:s|del|strike)[\]>].*?(?:[\[<]/(?:s|del|strike)[\]>]|$)"
)
TAGS = (
    r"\[/?(?:b|i|u|list|code|quote|center|size|color|spoiler)(?:=[^\]]{0,30})?\]"
    r"|</?[biu]>|\*\*|__|`"
)
# The player's own words are matched first, so that they stay as they are.
MAY_HAVE_MARKUP = re.compile(r"[~\[<*_`\u0336]|\s\s|[^\S ]")
MARKUP = re.compile(rf"({QUOTED})|({STRUCK})|{TAGS}|(\t|\s{{3,}})|(\s\s|[^\S ])", re.IGNORECASE)
OPENS_STRUCK = re.compile(rf"(?i)(?:\[[biu*]\]|[^\w~]|\d{{1,4}}[.)x]?(?:pts)?){{0,8}}?(?:{STRUCK})")
BULLET = re.compile(
    r"(?:[-•·◦▪●○‣–—>↳└]+ ?|\*(?: |(?!.*\*))|\[\*\] ?|[o.] |[a-z]\) "
    r"|#\d\d?\b ?|\(?\d\d?(?:\) ?|\.(?!\d) ?))+"
)
LEADING_NUMBER = re.compile(r"^\s*(\d\d?)\b(?! ?[x×/.,)] ?\D|\.\d| m[ae]n\b)")
ORNAMENT = "=#~*_ "


@dataclass(frozen=True, slots=True)
class Line:
    """`source` is as typed, and `text` is without its formatting or what is struck out.

    It `is_struck` if it opens with something that is.
    """

    number: int = 0
    source: str = ""
    text: str = ""
    indent: int = 0
    bullet: str = ""
    is_heading: bool = False
    is_struck: bool = False
    is_set_apart: bool = False

    def is_under(self, other: "Line") -> bool:
        """Whether it is indented further, or begins a list within the other's."""
        nested = self.indent == other.indent and self.bullet not in ("", other.bullet)
        return bool(other.number) and (self.indent > other.indent or nested)


def numbered_lines(text: str) -> Iterator[tuple[int, str, bool]]:
    """Each line with anything on it, and whether a gap or a rule sets it off from the next."""
    lines = text.split("\n")
    if all(line.lstrip().startswith(">") for line in lines if line.strip()):
        # The whole list is quoted, as in a reply.
        lines = [line.lstrip()[1:] for line in lines]
    figures = [int(found[1]) for line in lines[:99] if (found := LEADING_NUMBER.match(line))]
    if len(figures) > 2 and figures == list(range(1, len(figures) + 1)):
        # These number the lines, and count nothing.
        lines = [LEADING_NUMBER.sub(r"\g<0>.", line) for line in lines]
    for number, line in enumerate(lines, 1):
        if line.strip():
            below = "".join(lines[number : number + 1])
            yield number, line, not re.search(r"[^\W\d_]", re.sub(r"(?i)pts|points", "", below))


def parse_line(number: int, written: str, is_set_apart: bool) -> Line:
    source = written.strip()
    text = re.sub(r"^(\W{1,3}|\d\d?[.)])\s+", lambda bullet: f"{bullet[1]} ", source)
    text = MARKUP.sub(_plain, text).strip() if MAY_HAVE_MARKUP.search(text) else text
    bullet = found[0] if (found := BULLET.match(text)) else ""
    # With nothing after it, '88.' is no item's number.
    body = text.removeprefix(bullet) or text.strip("-*•().> ")
    is_struck = bool(OPENS_STRUCK.match(source))
    is_heading = body.startswith(("=", "#", "~", "++")) or body.rstrip(ORNAMENT).endswith(":")
    is_heading |= (body[:1], body[-1:]) == ("+", "+") or (text[:2], text[-2:]) == ("--", "--")
    text = body.strip(ORNAMENT + "+" * is_heading).rstrip("-–—: ")
    bullet = re.sub(r"\w+", "1", bullet.strip()) or "+" * text.startswith("+")
    return Line(number, source, text, indent(written), bullet, is_heading, is_struck, is_set_apart)


def without_struck(text: str) -> str:
    return re.sub(STRUCK, ",", text, flags=re.IGNORECASE)


def indent(written: str) -> int:
    """Some indent with dots, which a forum doesn't swallow."""
    margin = re.match(r"(?:\s|\.(?=[\s.]))*", written)
    return len(margin[0].expandtabs(4)) if margin else 0


def _plain(markup: re.Match[str]) -> str:
    """A tab or a wide gap parts cells that were copied from a table."""
    return markup[1] or (", " if markup[3] else " " if markup[2] or markup[4] else "")
