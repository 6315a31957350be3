"""From the options as a list writes them to those of one unit."""

from collections import Counter
from dataclasses import dataclass, field

from ...engine.document import limits
from ...engine.document.errors import printable
from ...engine.offers import Offer
from ...engine.rulebook import Rulebook
from ...engine.translation import Text, gettext_lazy as _
from ...roster.notation import option_named
from ..draft import DraftOption, DraftUnit
from ..names.languages import for_reader
from ..names.options import option_names, unnumbered


@dataclass(slots=True)
class MatchedOptions:
    """`notes` say how a word was taken, and `faults` what is left out or not allowed."""

    counts: Counter[str] = field(default_factory=Counter)
    notes: list[Text] = field(default_factory=list)
    faults: list[Text] = field(default_factory=list)


def match_options(rulebook: Rulebook, offer: Offer, draft: DraftUnit, men: int) -> MatchedOptions:
    found, is_typed = MatchedOptions(), not (draft.verbatim or draft.correction)
    for option in draft.options:
        is_settled = option.slug in (offer.options if draft.from_tool else rulebook.options)
        slug = option.slug if is_settled else _slug(rulebook, offer, option, found)
        if draft.verbatim and option.text != option.slug:
            # Units give one name to different options.
            slug = option_named(rulebook, offer.options, option.text) or slug
        if not slug:
            continue
        count, text = max(option.count, 0), printable(option.text)
        if not (draft.verbatim or draft.correction):
            slug, count = _spread(offer, found.counts, slug, count)
        most = offer.options[slug].max if slug in offer.options else count
        leaders = option_names(rulebook).named(f"NCO {slug}")
        if not option.slug and count > min(most, men - 1) and leaders in offer.options:
            # '3 SMGs', where the men may have two, includes the NCO's.
            count -= 1
            found.counts[leaders or ""] = 1
        limit = 1 if rulebook.options[slug].per_man and not draft.verbatim else limits.COUNT
        found.counts[slug] = min(found.counts[slug] + count, limit)
        if count > limits.COUNT:
            found.faults.append(_("“{text}” was cut to {limit:,}.", text=text, limit=limit))
        elif is_typed and slug in offer.options and found.counts[slug] > most:
            remark = _("It has more of “{text}” than the {limit} allowed.", text=text, limit=most)
            found.faults.append(remark)
    return found


def _spread(offer: Offer, counts: Counter[str], slug: str, count: int) -> tuple[str, int]:
    """A book may sell a second LMG as another option of that name. Gives the last to buy."""
    own = offer.options.get(slug)
    for other in offer.options.values() if own and not own.per_man else ():
        room = offer.options[slug].max - counts[slug]
        if own and count > room and other is not own and unnumbered(other.name) == own.name:
            counts[slug] += room
            slug, count = other.slug, count - room
    return slug, count


def _slug(
    rulebook: Rulebook, offer: Offer, option: DraftOption, found: MatchedOptions
) -> str | None:
    options, text = option_names(rulebook), printable(option.text)
    named = option.slug if option.slug in rulebook.options else options.named(option.text)
    known = options.every.get(option.slug or "")
    if own := options.named_among(known.name if known else option.text, offer.options):
        return own[0]
    meant = options.among(option.text, offer.options)
    if meant and meant != named and (named is None or option.count <= offer.options[meant].max):
        name = for_reader(rulebook, offer.options[meant].name)
        found.notes.append(_("“{text}” was taken as the option {name}.", text=text, name=name))
        return meant
    if named in offer.options:
        return named
    if options.is_standard(option.text, offer.unit_type):
        return None
    found.faults.append(
        _("“{text}” is not open to this unit here. It was kept, and costs nothing.", text=text)
        if named
        else _("“{text}” was not understood, and was left out.", text=text)
    )
    return named
