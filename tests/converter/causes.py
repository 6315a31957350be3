"""Why Rivoli and the plain reading differ on a build. Each cause is tested for, never assumed."""

from dataclasses import dataclass, replace

from armies.converter.forms import quality_in
from armies.converter.options import COMMAND_VEHICLE
from armies.engine.checks.units import option_faults

from .plain_reading import HIDDEN, POINTS, TOO_FEW, TOO_MANY
from .translation import ELSEWHERE, is_entry

CORRECTION = "a correction"
PARIS = "Paris's own figure"
DOUBTFUL = "an option shown as doubtful, priced by the man"
LEFT_OUT = "something listed as left out"
NOT_CONVERTED = "an entry listed as not converted"
ARMY_RULE = "an army rule or Tank War, which BSData doesn't enforce"
LOADER = "a loader counted as a man"
LOADERS_WEAPON = "a loader's weapon with no LMG, or two for the one loader"
CARRIER = "more weapons than men to carry them"
SPECIALIST = "a headquarters' specialist counted among its men"
NO_LIMIT = "BSData sets no limit, and Rivoli allows one"
TWO_FOR_ONE = "two weapons for the one NCO"
PLAIN_MEN = "a limit on plain soldiers, where Rivoli limits the squad's size"
SHARED_LIMIT = "a limit that several options share, or a minimum for an option"
REPEATED = "an option that BSData lists twice"
COMPULSORY = "a limit that depends on whether the squad is a compulsory one"
OTHER_QUALITY = "a man of another quality, whom BSData forgets to hide"
SECOND_NCO = "a second NCO, whom BSData forgets to refuse"
UNEVEN = "an option for every man, which BSData charges for more or fewer"
NO_CATEGORY = "an entry that the theatre shows, in a category that BSData's platoon lacks"
MISPLACED = "a condition that BSData puts on another entry, read as it was meant"


@dataclass
class Case:
    """`fault` is the plain reading's, and `codes` are those of Rivoli's faults in the unit."""

    build: object
    fault: object
    translation: object
    offer: object
    men: int
    price: int
    codes: set
    # Whether the selector has other terms for the unit than this listing of it has.
    is_listed_otherwise: bool

    @property
    def reading(self):
        return self.translation.reading

    @property
    def converted(self):
        return self.translation.converted

    @property
    def is_refused(self):
        return bool(self.codes)

    @property
    def agrees(self):
        if self.fault:
            return self.is_refused
        return not self.is_refused and self.price == self.build.price

    def is_left_out(self, name):
        return any(name.strip() in " ".join(each.split()) for each in self.converted.left_out)


def cause_of(case, judge):
    """`judge` gives the case of another build. Empty if nothing explains it."""
    if case.fault:
        cause = _why_allowed(case)
    else:
        cause = _why_refused(case) if case.is_refused else _why_priced(case, judge)
    is_of_limits = case.fault or case.is_refused
    return cause or (COMPULSORY if is_of_limits and case.is_listed_otherwise else "")


def _why_priced(case, judge):
    """The difference goes when what the cause names is taken away."""
    options, translation = case.reading.options, case.translation
    missed = case.build.missed_conditions(POINTS)
    suspects = {
        CORRECTION: _selections(case, options.corrections),
        DOUBTFUL: _selections(case, options.doubts),
        LEFT_OUT: [each for each in translation.stray if case.is_left_out(each.node.name)],
        REPEATED: _selections(case, _dropped(case)),
        OTHER_QUALITY: _men_of_other_qualities(case),
        UNEVEN: _unevenly_charged(case),
        MISPLACED: [each for each in case.build.walk() if missed.intersection(each.node.ids)],
    }
    suspects = {cause: found for cause, found in suspects.items() if found}
    if suspects:
        build = _without(case.build, [each for found in suspects.values() for each in found])
        rest = judge(build)
        if rest and (rest.price == build.price or _whose_figure(rest)):
            return next(iter(suspects))
    return SECOND_NCO if _is_second_nco(case) else _whose_figure(case)


def _is_second_nco(case):
    """Rivoli prices him as a plain soldier."""
    ncos = [man for man in _men(case) if man.node.name.endswith("NCO")]
    plain = [man for man in _men(case) if is_entry(man, case.reading.ranks.plain)]
    if len(ncos) != 2 or not plain:
        return False
    return case.price - case.build.price == plain[0].price - ncos[1].price


def _men(case):
    groups = case.reading.kit.men
    return [each for each in case.build.walk() if groups and groups[0].id in each.ids]


def _men_of_other_qualities(case):
    def is_other(selection):
        is_stray = selection in case.translation.stray
        return is_stray and quality_in(selection.node.name) not in ("", case.reading.quality)

    return [man for man in _men(case) if any(map(is_other, man.walk()))]


def _unevenly_charged(case):
    """Options for every man that don't cost each man the same, or are bought too many times."""
    found, uneven = case.reading.options.found, []
    for slug in case.translation.options:
        if slug in found and found[slug].per_man:
            own = _selections(case, [slug])
            bare = _without(case.build, own)
            men = [each for each in bare.walk() if case.reading.kit.men[0].id in each.ids]
            rises = {a.price - b.price for a, b in zip(_men(case), men, strict=True)}
            if len(rises) > 1 or len(own[0].children) > len(men):
                uneven += own
    return uneven


def _whose_figure(case):
    """The converter read the price rightly, and another stands in its place."""
    reading, found = case.reading, case.reading.options.found
    men = case.translation.unit.men or reading.men[0]
    as_read = reading.price(men)
    for slug, count in case.translation.options.items():
        if slug in found:
            as_read += found[slug].price(count, men)
        elif slug == COMMAND_VEHICLE:
            as_read += case.translation.selections[slug][0].price
    if as_read != case.build.price:
        return ""
    known, rule = case.converted.known, case.offer.price_rule
    if rule and any(evidence in rule.text for evidence in case.converted.corrections):
        return CORRECTION
    if known and known.source != "supplement":
        return PARIS
    return CORRECTION if case.converted.corrected & {"cost", "extra_man", "options"} else ""


def _why_refused(case):
    unit, reading, offer = case.translation.unit, case.reading, case.offer
    causes = []
    for code in sorted(case.codes):
        if code == "men-out-of-range":
            causes.append(_why_men(case))
        elif code == "option-limit":
            causes.append(_why_option_limit(case))
        elif code == "quality-not-allowed" and offer.quality_rule:
            causes.append(ARMY_RULE if offer.quality_rule.kinds else "")
        elif code == "option-not-allowed":
            barred = unit.options.keys() - offer.options.keys()
            causes += [_why_barred(case, reading.options.found.get(slug), slug) for slug in barred]
        else:
            causes.append("")
    return causes[0] if all(causes) else ""


def _why_men(case):
    fewest, most = case.reading.men
    if most < case.men <= most + case.reading.ranks.beyond:
        return SPECIALIST
    if not fewest <= case.men <= most:
        return LEFT_OUT if case.is_left_out("changes its size") else ""
    if case.converted.known:
        return PARIS
    return CORRECTION if "men" in case.converted.corrected else ""


def _why_option_limit(case):
    def fits(**changes):
        options = {
            slug: replace(option, **{key: change(option) for key, change in changes.items()})
            for slug, option in case.offer.options.items()
        }
        return not option_faults(options, case.translation.unit.options, case.men)

    def no_men(option):
        return 0

    def no_nco_group(option):
        return "" if option.group == "nco-weapon" else option.group

    if fits(takes=lambda option: min(option.takes, 1)):
        return LOADER
    if fits(takes=no_men, had_by=no_men):
        return CARRIER
    if fits(takes=no_men, group=no_nco_group):
        return TWO_FOR_ONE
    if fits(
        takes=no_men,
        group=lambda option: "" if option.group == "loader" else no_nco_group(option),
        requires=lambda option: "" if "loader" in option.slug else option.requires,
    ):
        return LOADERS_WEAPON
    found, counts = case.reading.options.found, case.translation.options
    over = [slug for slug in counts if slug in found and counts[slug] > found[slug].max]
    if over and all(not each.node.has_maximum for each in _selections(case, over)):
        return NO_LIMIT
    if case.converted.known and not over:
        return PARIS
    return ""


def _why_barred(case, option, slug):
    if slug == COMMAND_VEHICLE:
        unit_type = case.offer.unit_type
        return ARMY_RULE if slug in unit_type.special_rules or unit_type.kind == "transport" else ""
    if case.build.missed_conditions("hidden"):
        return MISPLACED
    rules = [each.adds_rule for each in case.reading.options.found.values()]
    if case.reading.quality == "inexperienced" and "stubborn" in slug and "stubborn" in rules:
        return ARMY_RULE
    return LEFT_OUT if option and case.is_left_out(option.name) else ""


def _why_allowed(case):
    fault, reading = case.fault, case.reading
    node, men = fault.node, reading.ranks
    if case.is_left_out(node.name):
        return LEFT_OUT
    if fault.kind == HIDDEN and case.build.missed_conditions("hidden"):
        return MISPLACED
    if fault.kind != HIDDEN and any(set(node.ids) == man.ids for man in men.always):
        return PLAIN_MEN
    if _is_refused_as_read(case):
        if case.converted.known:
            return PARIS
        return CORRECTION if case.converted.corrected else ""
    if fault.kind == TOO_FEW or (fault.kind == TOO_MANY and node.is_group):
        is_men = reading.kit.men and set(node.ids) == reading.kit.men[0].ids
        return "" if is_men else SHARED_LIMIT
    return ""


def _is_refused_as_read(case):
    fewest, most = case.reading.men
    found, counts = case.reading.options.found, case.translation.options
    is_over = any(slug not in found or count > found[slug].max for slug, count in counts.items())
    return is_over or not fewest <= case.men <= most or option_faults(found, counts, case.men)


def can_be_entered(case):
    """Whether a Rivoli unit can have the build's fault at all. None has two ratings, or no NCO."""
    node, reading, translation = case.fault.node, case.reading, case.translation
    own = [each for each in case.fault.parent.children if node.id in each.ids]
    if reading.kit.men and set(node.ids) == reading.kit.men[0].ids:
        return not any(each in translation.stray for each in own)
    if reading.ranks.plain and set(node.ids) == reading.ranks.plain.ids:
        return True
    if case.fault.kind == HIDDEN and any(is_entry(own[0], e) for e in reading.form.chosen):
        return True
    entered = _selections(case, translation.options.keys() - _dropped(case))
    return bool(own) and all(each in entered for each in own)


def _dropped(case):
    slugs = case.translation.options.keys() - case.reading.options.found.keys()
    return {slug for slug in slugs if slug != COMMAND_VEHICLE and not slug.endswith(ELSEWHERE)}


def _selections(case, slugs):
    return [each for slug in slugs for each in case.translation.selections.get(slug, ())]


def _without(build, selections):
    copy = build.copy()
    pairs = list(zip(build.walk(), copy.walk(), strict=True))
    for original, own in reversed(pairs):
        if original in selections:
            own.parent.remove(own)
    return copy
