import pytest
from django.core.exceptions import ValidationError

from armies.common.typed_numbers import PointsField


@pytest.mark.parametrize(
    "typed",
    ["1500", "1 500", "1\xa0500", "1\u202f500", "1.500", "1,500", "1'500", "1500 pts", "1500pts.",
     " 1 500 Points ", "1500.0"],
)  # fmt: skip
def test_points_are_read_as_people_type_them(typed):
    assert PointsField().clean(typed) == 1500


@pytest.mark.parametrize(
    "typed", ["62.5", "62,5", "1,50", "15 00", "0.500", "1.500,5", "1 500.000", "1500 men", "pts"]
)
def test_anything_else_is_refused_and_not_guessed(typed):
    with pytest.raises(ValidationError, match="whole number of points"):
        PointsField().clean(typed)
