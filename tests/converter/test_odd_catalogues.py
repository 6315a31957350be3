"""A well-formed catalogue, however odd, is refused with a reason or has a line in its report."""

import pytest
import yaml

from armies.converter import entries
from armies.converter.conversion import Conversion
from armies.converter.files import ConversionError
from armies.converter.report import report
from armies.converter.writing import refuse_to_replace, texts_of

from . import catalogues as c


def doubling_links(depth):
    """Each level links the next twice."""
    levels = [
        c.entry(f"L{n}", *(c.link(f"L{n + 1}", id=f"{side}{n}") for side in "ab"))
        for n in range(depth)
    ]
    return c.shared(*levels, c.entry(f"L{depth}")), c.vehicle("Tank", c.link("L0"))


def many_ratings(count):
    return [c.vehicle("Tank", *(c.rating(1, 2, 3, of=number) for number in range(count)))]


def nested_conditions(depth):
    group = c.element("conditionGroup", type="and")
    for _ in range(depth):
        group = c.element("conditionGroup", group, type="and")
    return group


def without(element, key):
    del element.attrib[key]
    return element


def guns(count):
    return c.entry("Gun", c.weapon("MMG"), *c.limits(count, count))


REFUSED = {
    "in itself": lambda: [c.vehicle("Tank", c.link("Tank"))],
    "links and choices multiply": lambda: doubling_links(18),
    "too many to read": lambda: many_ratings(18),
    "“1e300” where a whole number": lambda: [c.vehicle("Tank", prices=(1, "1e300", 3))],
    "“nan” where a whole number": lambda: [c.vehicle("Tank", prices=(1, "nan", 3))],
    "“2.5” where a whole number": lambda: [c.vehicle("Tank", prices=(1, 2.5, 3))],
    "more than 50 weapons": lambda: [c.vehicle("Tank", guns(999_999))],
}
REPORTED = {
    "An entry: it has no name": lambda: [without(c.vehicle("Tank"), "name")],
    "танк: it has no name in Latin letters": lambda: [c.vehicle("танк")],
    "Tank: its price or its number of men is too large": lambda: [
        c.vehicle("Tank", prices=(1, 999_999, 3))
    ],
    "Tank: its price is below nothing": lambda: [c.vehicle("Tank", prices=(-5, 1, 3))],
    "Flag: it has no quality": lambda: [c.entry("Flag", c.category(c.SUPPORT), cost=25)],
    "its link leads nowhere": lambda: [c.link("nothing")],
    "Tank: an entry, whose link leads nowhere": lambda: [c.vehicle("Tank", c.link("nothing"))],
}


@pytest.mark.parametrize("reason", REFUSED)
def test_it_is_refused(convert, monkeypatch, reason):
    monkeypatch.setattr(entries, "MAX_STEPS", 10_000)
    with pytest.raises(ConversionError, match=reason):
        convert(*REFUSED[reason]())


@pytest.mark.parametrize("line", REPORTED)
def test_it_is_reported(convert, line):
    assert line in "\n".join(report(convert(*REPORTED[line]())))


def test_conditions_nested_too_deeply_are_refused(base):
    hiding = c.element("modifier", nested_conditions(2000), type="set", field="hidden")
    with pytest.raises(ConversionError, match="nested too deeply"):
        Conversion(c.catalogue(c.vehicle("Tank", hiding)), c.game_system(), base)


@pytest.mark.slow
def test_odd_names_and_missing_ids_give_a_pack_that_loads(convert, load):
    name = 'Armies of ../../it\'s "odd"\nsides: {}'
    nameless = c.entry("", c.weapon(""), c.rule(""), *c.limits(0, 1), cost=5, id="nameless")
    conversion = convert(
        without(c.vehicle('a/b: "c" #d', nameless), "id"),
        without(c.vehicle("null"), "id"),
        c.team("Transports", "Rifle"),
        c.team("x" * 5000, "y" * 5000),
        name=name,
    )
    assert conversion.army.pack == "its-odd-sides" and not conversion.failures
    assert "sides" not in yaml.safe_load(texts_of(conversion)["pack.yaml"])
    units = load(conversion).unit_types
    assert units["its-odd-sides-a-b-c-d"].name == 'A/b: "c" #d'
    assert units["its-odd-sides-null"].name == "Null"


@pytest.mark.parametrize(
    "name", ["Core", "Armies of Local", "Armies of German", "FFI", "", "../.."]
)
def test_a_name_that_is_taken_or_empty_is_refused(convert, name):
    with pytest.raises(ConversionError, match="Its name"):
        convert(name=name)


def test_only_a_converted_pack_is_replaced(tmp_path):
    refuse_to_replace(folder := tmp_path / "paris")
    folder.mkdir()
    for text in (None, "name: Paris"):
        if text:
            (folder / "pack.yaml").write_text(text)
        with pytest.raises(ConversionError, match="was not converted"):
            refuse_to_replace(folder)
    (folder / "pack.yaml").write_text("converted_from: Paris, revision 1")
    refuse_to_replace(folder)
