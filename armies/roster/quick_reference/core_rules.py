"""The core rules on the quick reference, each section with its sources.

A figure that a roster shows too comes from the catalogue or `engine.profile`. What no source
confirms, or the sources are split on, is left out: `footnotes` names the gaps that matter.
"""

from collections.abc import Iterable

from ...engine import profile
from ...engine.catalogue import SpecialRule
from ...engine.labels import MOVEMENT_NAMES, ORDER_NAMES, QUALITY_NAMES
from ...engine.rulebook import Rulebook
from ...engine.translation import gettext as _
from ...engine.vocabulary import MORALE
from ...engine.words import listed, signed
from .sheet import Section, Table

# A dagger marks a price on a roster.
UNCONFIRMED = "*"
PIVOTS = {"tracked": "1 / 0", "half-track": "2 / 1", "wheeled": "2 / 1"}


def core_sections(rulebook: Rulebook, rules: Iterable[SpecialRule] = ()) -> list[Section]:
    return [
        _orders(),
        _order_tests(rules),
        _officers(rulebook),
        _movement(),
        _to_hit(),
        _damage(),
        _vehicle_results(),
        _high_explosive(rulebook),
        _close_quarters(),
    ]


def roll_sections(rules: Iterable[SpecialRule] = ()) -> list[Section]:
    """Those that every roster repeats, cut down to their roll and their last table."""
    return [_order_tests(rules), _to_hit(), _damage()]


def unconfirmed_note() -> tuple[str, str]:
    return UNCONFIRMED, _("No source confirms this.")


def footnotes() -> list[tuple[str, str]]:
    return [
        unconfirmed_note(),
        (
            _("See the book for"),
            _(
                "point-blank range, a gun’s Run, a building’s extra protection and its collapse, "
                "heavy weapons’ pins on armour, a damaged soft-skin, half-tracks in terrain and "
                "assaults on vehicles. The sources are silent or split."
            ),
        ),
    ]


def _orders() -> Section:
    orders = [
        (str(ORDER_NAMES["fire"]), _("Shoot without moving.")),
        (str(ORDER_NAMES["advance"]), _("Move, then shoot.")),
        (str(ORDER_NAMES["run"]), _("Move double, or assault. No shooting.")),
        (str(ORDER_NAMES["ambush"]), _("Hold fire for later.")),
        (
            str(ORDER_NAMES["rally"]),
            _("Test, ignoring pins. A pass sheds D6 pins besides the usual one."),
        ),
        (str(ORDER_NAMES["down"]), _("Harder to hit. Needs no test.")),
    ]
    turn_end = _("Dice go back, but Ambush and Down may stay. Staying Down sheds D3 pins.")
    return Section(
        "orders",
        _("Orders"),
        ("BK", "PS", "QRS", "JAY", "RED"),
        tables=[Table((), orders, is_prose=True)],
        notes=[(_("End of turn"), turn_end)],
    )


def _from_reserve(rules: Iterable[SpecialRule]) -> str:
    if names := dict.fromkeys(rule.name for rule in rules if rule.morale_from_reserve is not None):
        return _("From reserve, without {rules}", rules=listed(names))
    return _("Coming on from reserve")


def _order_tests(rules: Iterable[SpecialRule]) -> Section:
    morale = " / ".join(map(str, MORALE.values()))
    limits = f"{profile.LOWEST_MORALE}–{profile.HIGHEST_MORALE}"
    modifiers = [
        (" / ".join(str(QUALITY_NAMES[quality]) for quality in MORALE), morale),
        (_("Each pin"), signed(profile.MORALE_PER_PIN)),
        (_("Its NCO or officer is lost"), signed(profile.MORALE_LEADER_LOST)),
        (_("A team’s last man"), signed(-1)),
        (_from_reserve(rules), signed(profile.MORALE_FROM_RESERVE)),
        (_("Officer in range"), _("his bonus")),
        (_("Lowest and highest in all") + UNCONFIRMED, limits),
    ]
    fubar = _(
        "FUBAR. On a D6 of 1–2 it shoots a friend, chosen by the opponent, who has an enemy within "
        '12". On 3–6 it flees the nearest enemy in sight. If it can’t, it goes Down.'
    )
    return Section(
        "order-tests",
        _("Order tests"),
        ("BK", "BS", "VL", "PS", "QRS", "JAY", "ARB", "WF2"),
        _("If pinned: 2D6, morale or less") + UNCONFIRMED,
        [Table((), modifiers)],
        [
            (_("Pass"), _("Shed a pin and act. A double 1 sheds D6+1.")),
            (
                _("Fail"),
                _(
                    "Go Down; a vehicle also backs away from enemy ahead. An unhurt squad at its "
                    "largest size, of 10 or more, re-rolls."
                ),
            ),
            (_("Double 6"), fubar),
            (_("Morale check"), _("On losing half or more to one shooting. Fail: destroyed.")),
            (_("Rout"), _("A unit is lost when its pins reach its morale.")),
        ],
    )


def _officers(rulebook: Rulebook) -> Section:
    ranks: dict[tuple[int, int, int], str] = {}
    for unit in rulebook.unit_types.values():
        if unit.kind == "officer" and (command := profile.command_of([unit])):
            ranks.setdefault((command.bonus, command.range, command.orders), unit.name)
    rows = [
        (name, signed(bonus), f'{inches}"', str(orders))
        for (bonus, inches, orders), name in sorted(ranks.items())
    ]
    return Section(
        "officers",
        _("Officers"),
        ("BK", "ARB", "WF1"),
        tables=[Table(("", _("Morale"), _("Range"), _("Extra orders")), rows)],
        notes=[(_("Extra orders"), _("Take their dice from the bag. None while he is Down."))],
    )


def _movement() -> Section:
    rates = [(_("Infantry"), profile.FOOT_MOVEMENT, "–")]
    rates += [(str(MOVEMENT_NAMES[k]), v, PIVOTS[k]) for k, v in profile.VEHICLE_MOVEMENT.items()]
    rows = [(name, f'{advance}"', f'{run}"', pivots) for name, (advance, run), pivots in rates]
    headings = ("", str(ORDER_NAMES["advance"]), str(ORDER_NAMES["run"]), _("Pivots"))
    return Section(
        "movement",
        _("Movement"),
        ("BK", "JAY"),
        tables=[Table(headings, rows)],
        notes=[
            (_("Pivots"), _("Turns of 90°, on an Advance / a Run.")),
            (_("Rough ground"), _("No Run, and no wheels.")),
            (_("Obstacles"), _("Infantry can’t Run. Tracks cross; wheels don’t.")),
            (
                _("Roads"),
                _("Tracks and wheels move double. The supplement excepts city and dirt roads."),
            ),
            (_("Reversing"), _("Straight back, at half an Advance.")),
        ],
    )


def _to_hit() -> Section:
    modifiers = [
        (_("Point blank"), signed(1)),
        (_("Each pin on the firer"), signed(-1)),
        (_("Long range: over half"), signed(-1)),
        (_("Moved; inexperienced; one-man crew"), _("−1 each")),
        (_("Target of one or two men"), signed(-1)),
        (_("Soft cover"), signed(-1)),
        (_("Hard cover or a building, instead"), signed(-2)),
        (_("Infantry or artillery that is Down"), signed(-2)),
    ]
    indirect = _(
        "A 6, unmodified. It is one easier each turn while neither unit moves, and 2+ once it has "
        "hit."
    )
    return Section(
        "to-hit",
        _("To hit"),
        ("BK", "BS", "PS", "SIM"),
        _("D6 a shot: 3+, after modifiers"),
        [Table((), modifiers)],
        [
            (_("Needing 7+"), _("Roll a 6, then another 6.")),
            (_("Any hit"), _("Gives a pin. A natural 1 misses.")),
            (_("Indirect fire"), indirect),
        ],
    )


def _damage() -> Section:
    troops = profile.TROOP_DAMAGE
    values = [
        (
            " / ".join(str(QUALITY_NAMES[quality]) for quality in troops),
            " / ".join(f"{value}+" for value in troops.values()),
        ),
        (_("Soft-skin / armoured car or carrier"), "6+ / 7+"),
        (_("Light / medium tank"), "8+ / 9+"),
        (_("Heavy / super-heavy tank"), "10+ / 11+"),
    ]
    pen = {facing: signed(bonus) for facing, bonus in profile.FACING_PEN.items()}
    modifiers = [
        (_("Side / top / rear, or as its armour says"), "{side} / {top} / {rear}".format(**pen)),
        (_("Long range (not HE, shaped, flame)"), signed(-1)),
    ]
    exceptional = _(
        "Natural 6, then 6: the firer picks who falls. A support team goes with its gunner; a "
        "heavy weapon wrecks a gun."
    )
    return Section(
        "damage",
        _("Damage"),
        ("BK", "PS", "ARB", "SIM"),
        _("D6 + Pen a hit: damage value or more"),
        [Table((), values), Table((_("Heavy weapon against armour"), _("Pen")), modifiers)],
        [
            (_("Success"), _("A casualty, or a vehicle result. A natural 1 always fails.")),
            (_("Exceptional damage"), exceptional),
        ],
    )


def _vehicle_results() -> Section:
    margins = [
        (_("Equals its damage value: superficial"), _("D6−3")),
        (_("1 or 2 over: full"), _("D6")),
        (_("3 or more over: massive"), _("D6, twice")),
    ]
    results = [
        (_("1 or less"), _("Stunned: a pin, and it goes Down.")),
        ("2", _("Immobilised for good: a pin. Destroyed if it already was.")),
        ("3", _("On fire: a pin, then a morale check. Pass: Down. Fail: destroyed.")),
        ("4+", _("Destroyed.")),
    ]
    return Section(
        "vehicle-results",
        _("Vehicle results"),
        ("BK",),
        tables=[
            Table((_("Damage roll"), _("Then roll")), margins),
            Table((_("Result"), ""), results, is_prose=True),
        ],
        notes=[
            (_("Add 1"), _("If open-topped under indirect fire, or if it has a flamethrower.")),
            (_("Turret"), _("If the vehicle survives, it jams on 4+.")),
            (_("Facings"), _("A roster’s armour line has the whole bonus to Pen. Add it once.")),
            (_("Small arms"), _("They pin only soft-skins and open-topped vehicles.")),
        ],
    )


def _high_explosive(rulebook: Rulebook) -> Section:
    shells = filter(None, map(profile.shell_of, rulebook.special_rules.values()))
    rows = [
        (f'{shell.template}"', signed(shell.pen), shell.pins, shell.hits)
        for shell in sorted(shells, key=lambda shell: shell.template)
    ]
    building = _("It gives no cover or extra protection against HE. Roll for the hits instead.")
    return Section(
        "high-explosive",
        _("High explosive (HE)"),
        ("BK", "BS", "NK"),
        _("A hit strikes each model under the template"),
        [Table((_("Template"), _("Pen"), _("Pins"), _("Hits in a building")), rows)],
        [
            (str(ORDER_NAMES["down"]), _("Halve the hits.")),
            (_("In a building"), building),
            (_("From above"), _("Indirect fire strikes a vehicle’s top.")),
        ],
    )


def _close_quarters() -> Section:
    steps = [
        ("1", _('Assault with a Run: only 6" across an obstacle.')),
        ("2", _("The target may react by firing.")),
        ("3", _("The attackers roll damage, then the defenders who are left.")),
        ("4", _("The loser is destroyed. Fight a draw again.")),
        ("5", _('The winner regroups D6".')),
    ]
    tough = _("With this rule or an assault weapon, each kill earns one more roll.")
    return Section(
        "close-quarters",
        _("Close quarters"),
        ("BK", "RED"),
        _("No roll to hit: go straight to damage"),
        [Table((), steps, is_prose=True)],
        [(_("Tough Fighters"), tough), (_("How many dice, and who wins"), _("See the book."))],
    )
