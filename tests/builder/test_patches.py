from hypothesis import given, strategies as st

from armies.common.patches import difference, patched

TEXT = st.text('a,:"\\\n\r é{}[]', max_size=4)
JSON = st.recursive(
    st.none() | st.integers(0, 3) | TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=4),
    max_leaves=10,
)


@given(JSON, JSON, JSON)
def test_patches_lead_from_any_document_to_any_other(first, second, third):
    assert patched(first, [difference(first, second), difference(second, third)]) == third


def test_a_stored_patch_keeps_its_meaning():
    document = {"side": "german", "points": 500, "name": "Cœur"}
    assert patched(document, [[[1, 2, ['"notes":"é"', '"points":750']]]]) == document | {
        "notes": "é",
        "points": 750,
    }
