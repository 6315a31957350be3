from .base import Listing, Pack, Row
from .collections import SavedCollection
from .edition import Deletion, Edition, FormerName, Original
from .forces import Saved, SavedForce, Step
from .links import Link
from .owners import Key, Owner
from .reference import Ruling, SpecialRule, Weapon
from .rules import GeneralRule, Rule
from .selectors import Cap, Selector, Slot
from .sides import Army, Setting, Side
from .tallies import Tally
from .terms import Emplacement, EmplacementTerms, Given, PlatoonTerms, Terms
from .translations import Translation
from .units import Armament, AttritionRule, GrantedOption, Option, Unit

__all__ = [
    "Armament",
    "Army",
    "AttritionRule",
    "Cap",
    "Deletion",
    "Edition",
    "Emplacement",
    "EmplacementTerms",
    "FormerName",
    "GeneralRule",
    "Given",
    "GrantedOption",
    "Key",
    "Link",
    "Listing",
    "Option",
    "Original",
    "Owner",
    "Pack",
    "PlatoonTerms",
    "Row",
    "Rule",
    "Ruling",
    "Saved",
    "SavedCollection",
    "SavedForce",
    "Selector",
    "Setting",
    "Side",
    "Slot",
    "SpecialRule",
    "Step",
    "Tally",
    "Terms",
    "Translation",
    "Unit",
    "Weapon",
]
