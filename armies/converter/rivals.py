"""A unit's options among themselves: those that can't go together, and those that are alike."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from ..engine.catalogue import Option
from .kit import Choice
from .modifiers import Selected
from .names import slug_of


def group_of(choice: Choice, most: int, selected: Selected) -> str:
    """BSData's own group, if it allows one of several."""
    if most != 1 or not choice.groups or choice.groups[-1].most(selected) != 1:
        return ""
    return slug_of(choice.groups[-1].name) or "choice"


def group(options: dict[str, Option], entries: dict[str, Choice], selected: Selected) -> list[str]:
    """Puts an option in one group with any that it hides. Gives what one group each can't say."""
    left_out = []
    for slug in options:
        with_it = selected | entries[slug].entry.ids
        for other in options:
            if other == slug or options[other].requires or entries[other].entry.is_shown(with_it):
                continue
            groups = {options[slug].group, options[other].group} - {""}
            if len(groups) > 1:
                left_out.append(f"that {options[slug].name} can't go with {options[other].name}")
                continue
            shared = groups.pop() if groups else slug_of(min(slug, other), "or other")
            for each in (slug, other):
                options[each] = replace(options[each], group=shared)
    sizes = Counter(option.group for option in options.values())
    for slug, option in options.items():
        if sizes[option.group] == 1:
            options[slug] = replace(option, group="")
    return left_out


def tie_loaders(options: dict[str, Option]) -> None:
    """The LMG has taken its loader already, and he has one weapon."""
    loaders = [slug for slug in options if slug.startswith("loader-") and "lmg" in options]
    for slug in loaders:
        group = "loader" if len(loaders) > 1 else ""
        options[slug] = replace(options[slug], takes=0, requires="lmg", group=group)


def lower_limits(usual: Mapping[str, Option], here: Mapping[str, Option]) -> dict[str, int]:
    """The options that are as usual but for a lower limit, with that limit."""
    return {
        slug: option.max
        for slug, option in here.items()
        if slug in usual and usual[slug] != option and usual[slug].at_most(option.max) == option
    }


def tell_apart(options: dict[str, Option]) -> None:
    """Drops one that repeats another to no purpose, and numbers the rest that share a name."""
    seen: list[Option] = []
    for slug, option in list(options.items()):
        alike = replace(option, slug="")
        if alike in seen and (option.group or not option.weapon):
            del options[slug]
            continue
        if namesakes := sum(each.name == option.name for each in seen):
            options[slug] = replace(option, name=f"{option.name} ({namesakes + 1})")
        seen.append(alike)
