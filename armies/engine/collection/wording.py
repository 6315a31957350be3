"""What the collection's pages and its CSV both say."""

from collections import Counter
from collections.abc import Mapping

from .. import words
from ..caching import edition_cache
from ..document import limits
from ..document.errors import quoted
from ..rulebook import Rulebook
from ..translation import Text, gettext as _, gettext_lazy, ngettext
from .items import name_of, split


def total_of(counts: Mapping[str, int]) -> str:
    """'39 figures and 6 models', or nothing."""
    figures = sum(count for item, count in counts.items() if split(item)[1])
    models = sum(counts.values()) - figures
    parts = [
        figures and ngettext("{count:,} figure", "{count:,} figures", figures),
        models and ngettext("{count:,} model", "{count:,} models", models),
    ]
    return words.listed(part for part in parts if part)


def full_name(rulebook: Rulebook, item: str) -> Text:
    """With its army, if another army has a unit of that name: 'Truck (FFI)'."""
    name, known = name_of(rulebook, item), rulebook.unit_types.get(item)
    if known and _units_named(rulebook)[known.name] > 1:
        army = rulebook.armies.get(known.army, known.army)
        return gettext_lazy("{name} ({army})", name=name, army=army)
    return name


@edition_cache(maxsize=8)
def _units_named(rulebook: Rulebook) -> Counter[str]:
    return Counter(each.name for each in rulebook.unit_types.values())


def stand_in_sentence(rulebook: Rulebook, unit: str, model: str) -> str:
    return _(
        "{unit} may be fielded with your {model}.",
        unit=full_name(rulebook, unit),
        model=full_name(rulebook, model),
    )


def bad_count(rulebook: Rulebook, item: str, typed: str) -> str:
    if typed:
        return _(
            "The count for {name} must be a whole number up to {limit:,}, not {typed}.",
            name=full_name(rulebook, item),
            limit=limits.COUNT,
            typed=quoted(typed),
        )
    return _("{name} has no count.", name=full_name(rulebook, item))
