import codecs

import pytest

from armies.engine.document import DocumentError, TooLargeError, decode_json, limits

TEXT = '{"name": "Libération – Kübelwagen & Cœur"}'


@pytest.mark.parametrize(
    "raw",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        f"\r\n{TEXT}\r\n".encode(),
    ],
    ids=["utf-8", "utf-8 with mark", "utf-16-le with mark", "utf-16-be with mark", "bare", "crlf"],
)
def test_text_is_read_as_editors_save_it(raw):
    assert decode_json(raw) == {"name": "Libération – Kübelwagen & Cœur"}


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b" \r\n", "empty"),
        (b'{\n  "side": german}', "line 2, column 11: expecting value at `german}`"),
        (b'{"men": 5,\n}', "a comma can't come before a closing bracket"),
        (b"// My list\n{}", "comments are not allowed"),
        ("{“side”: 1}".encode(), "straight double quotes"),
        (b'{"platoons": [', "ends before its brackets are closed"),
        (b'{"name": "a\nb"}', "invalid control character"),
        (TEXT.encode("cp1252"), "Save the file as UTF-8"),
        (b'{"men": 5, "men": 6}', "`men` is given twice"),
        (b"[" * 100_000, "nested too deeply"),
        (b"9" * 100_000, "far too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_json_is_refused_with_the_cause(raw, cause):
    with pytest.raises(DocumentError, match=cause):
        decode_json(raw)


def test_the_size_limit_is_exact():
    assert decode_json(b"{}".ljust(limits.BYTES)) == {}
    with pytest.raises(TooLargeError, match="1 MB"):
        decode_json(b"{}".ljust(limits.BYTES + 1))
