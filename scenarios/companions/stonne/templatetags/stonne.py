from django import template

from ..core.firefight import PHASES
from ..core.sides import SIDES

register = template.Library()
register.filter("side_name", lambda side: SIDES[side])
register.filter("phase_name", lambda phase: PHASES[phase])
