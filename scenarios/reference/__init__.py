"""The catalogue as a book of reference: an index, a search, and an article on each thing."""

from .articles import ARTICLES
from .index import SECTIONS, index_of
from .search import find

__all__ = ["ARTICLES", "SECTIONS", "find", "index_of"]
