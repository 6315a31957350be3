"""The catalogue as a book of reference: an index, a search, and an article on each thing."""

from .articles import ARTICLES
from .index import BY_ARMY, SECTIONS, army_names, index_of, listed
from .search import find

__all__ = ["ARTICLES", "BY_ARMY", "SECTIONS", "army_names", "find", "index_of", "listed"]
