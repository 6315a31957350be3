from .forces import legal_zug
from .pdfs import pdf_of, sheets


def test_the_order_dice_never_get_a_sheet_to_themselves(rulebook):
    """Each line of notes pushes the pick list further over the end of the first sheet."""
    lengths = set()
    for lines in range(28, 38, 2):
        force = legal_zug(notes="\n".join("x" * lines))
        printed = sheets(pdf_of(rulebook, force, "rules", "pick-list", paper="letter"))
        assert "3 Order dice" in printed[-1]
        assert "1 Second Lieutenant FOR THE BAG" in printed[-1]
        lengths.add(len(printed))
    assert lengths == {1, 2}
