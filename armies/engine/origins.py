"""Whether a thing's figures are its source's, or this site's own."""

from .translation import Text, gettext_lazy as _

SHIPPED, CHANGED, ADDED = ORIGINS = ("shipped", "changed", "added")

_CITATIONS = {
    CHANGED: _("{source} (changed by this site)"),
    ADDED: _("{source} (added by this site)"),
}


def cite(source: Text, origin: str) -> Text:
    return source if origin == SHIPPED else _CITATIONS[origin].format(source=source)


class Cited:
    """Players are shown its `citation`, and never its bare source."""

    __slots__ = ()
    origin: str

    @property
    def source_lazy(self) -> Text:
        return self.source  # type: ignore[attr-defined, no-any-return]

    @property
    def citation_lazy(self) -> Text:
        return cite(self.source_lazy, self.origin)

    @property
    def citation(self) -> str:
        return str(self.citation_lazy)
