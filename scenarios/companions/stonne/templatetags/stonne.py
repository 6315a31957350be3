from django import template

from armies.engine.words import name_from_slug, with_semicolons

from ..core import rules
from ..core.actions import describe
from ..core.firefight import PHASES
from ..core.sides import SIDES
from ..sheet import is_made_up

SYMBOLS = {rules.INFANTRY: "squad", rules.VEHICLES: "tank", rules.GUNS: "gun"}

register = template.Library()
register.filter("side_name", lambda side: SIDES[side])
register.filter("phase_name", lambda phase: PHASES[phase])
register.filter("symbol_name", lambda kind: SYMBOLS[kind])
register.filter("name_from_slug", name_from_slug)
register.filter("with_semicolons", with_semicolons)
register.filter("describe", describe)
register.filter("is_made_up", is_made_up)
