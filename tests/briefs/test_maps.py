import re

import pytest
import typst
from defusedxml.ElementTree import fromstring

from armies.engine.catalogue import Side
from scenarios.briefing import brief_of
from scenarios.maps import Layout, map_svg
from scenarios.maps.layout import Feature
from scenarios.models.features import FeatureKind

pytestmark = pytest.mark.django_db

SVG = "{http://www.w3.org/2000/svg}"


def drawn(*features):
    return fromstring(map_svg(Layout("test", "A test", 72, 48, features)))


def texts(svg):
    return [text.text for text in svg.iter(f"{SVG}text")]


def extent(path):
    """The width and height of a rectangle's path."""
    numbers = [float(n) for n in re.findall(r"[\d.]+", path.get("d"))]
    return max(numbers[::2]) - min(numbers[::2]), max(numbers[1::2]) - min(numbers[1::2])


def test_every_scenario_has_a_labelled_map_with_no_style_or_script(rulebook):
    for slug in rulebook.scenarios:
        svg = fromstring(map_svg(slug))
        size = "6' × 8'" if slug == "gates-of-paris" else "6' × 4'"
        assert {"SUGGESTED LAYOUT", f"{size} table", "N", '12"'} <= set(texts(svg))
        used = {name for e in svg.iter() for name in (e.tag.removeprefix(SVG), *e.attrib)}
        assert not used & {"style", "script", "href", "image"}


def test_every_map_shows_where_both_sides_start(rulebook):
    for slug in rulebook.scenarios:
        assert {f.side for f in brief_of(slug).layout.features} >= {"german", "french"}


def test_a_map_is_the_same_each_time_and_from_its_layout(rulebook):
    assert map_svg("grand-palais") == map_svg(brief_of("grand-palais").layout)


def test_typst_can_embed_every_kind_of_feature():
    features = tuple(Feature(kind, 0, 0, 12, 4, kind, "german", reach=6) for kind in FeatureKind)
    inputs = {"map": map_svg(Layout("test", "A test", 72, 48, features))}
    pdf = typst.compile(
        b"#image(bytes(sys.inputs.map))", sys_inputs=inputs, ignore_system_fonts=True
    )
    assert pdf.startswith(b"%PDF")


def test_features_are_to_scale():
    svg = drawn(Feature("zone", 6, 6, 36, 12, "Here", "german"))
    width, depth = extent(svg.find(f".//{SVG}clipPath/{SVG}path"))
    assert width / depth == pytest.approx(72 / 48, abs=0.01)
    zone = extent(svg.find(f".//{SVG}path[@fill='url(#map-test-german)']"))
    assert zone == pytest.approx((width / 2, depth / 4), abs=0.2)


def test_features_with_one_label_share_a_letter_and_a_line_of_the_key():
    north, south = (Feature("entry", 0, y, 72, label="Reserves", side="french") for y in (0, 48))
    written = texts(drawn(north, south, Feature("spot", 9, 9, label="Guard", side="german")))
    assert [written.count(text) for text in ("A", "Reserves", "B", "Guard")] == [3, 1, 2, 1]


def test_any_two_sides_are_drawn_by_their_place_in_the_scenario():
    def svg(first, second):
        zones = tuple(Feature("zone", 0, 0, 9, 9, "Here", side.slug) for side in (second, first))
        return map_svg(Layout("test", "A test", 72, 48, zones, (first, second)))

    paris = svg(Side("german", "German"), Side("french", "French"))
    names = {"german": "polish", "German": "Polish", "french": "german", "French": "German"}
    renamed = re.sub("|".join(names), lambda found: names[found[0]], paris)
    assert svg(Side("polish", "Polish"), Side("german", "German")) == renamed


def test_a_layout_without_sides_keeps_the_released_legend():
    zones = (Feature("zone", 0, 0, 9, 9, "Here", side) for side in ("french", "german"))
    legend = [text for text in texts(drawn(*zones)) if text.endswith("set-up")]
    assert legend == ["German set-up", "French set-up"]


def test_a_label_stays_text():
    assert "<b>Cœur & Co " in texts(drawn(Feature("name", 9, 9, label="<b>Cœur & Co\x07")))


def test_there_is_no_map_of_nothing(rulebook):
    assert map_svg("waterloo") == map_svg(Layout("bare", "Bare", 72, 48, ())) == ""
