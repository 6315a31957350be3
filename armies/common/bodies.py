"""A request's body, whatever its Content-Type claims: curl calls everything a form."""

from typing import Any

from rest_framework.request import Request

from ..engine.document import DocumentError, Fault, TooLargeError, decode_json, limits
from ..engine.translation import Text, ngettext
from . import heavy


def posted_json(request: Request, queue_if_large: heavy.Queue = heavy.LARGE_DOCUMENTS) -> Any:
    """Used in place of `request.data`, which takes an empty or chunked body for `{}`."""
    if request.content_type.startswith("multipart/form-data"):
        check_declared_length(request, limits.BYTES)
        body = _only_file(request)
    else:
        body = posted_bytes(request, limits.BYTES)
    # Each unit is an object, and at most one more holds its options.
    heavy.expect_units(body.count(b"{") // 2, queue_if_large)
    return decode_json(body)


def optional_json(request: Request) -> Any:
    """A body that may be left out, which is then `{}`."""
    length, headers = request.META.get("CONTENT_LENGTH"), request.headers
    is_empty = length in (None, "", "0") and "Transfer-Encoding" not in headers
    return {} if is_empty else posted_json(request)


def posted_bytes(request: Request, max_bytes: int, too_large: Text = "") -> bytes:
    """The body, even if it came in chunks. Raises TooLargeError, with the message given."""
    meta = request._request.META
    if not check_declared_length(request, max_bytes, too_large) and meta.get(
        "wsgi.input_terminated"
    ):
        # Django reads nothing of a body whose length was not declared.
        body: bytes = meta["wsgi.input"].read(max_bytes + 1)
    else:
        body = request._request.body
    if len(body) > max_bytes:
        raise TooLargeError(too_large)
    return body


def check_declared_length(request: Request, max_bytes: int, too_large: Text = "") -> bool:
    """False if the request declares none."""
    declared = request._request.META.get("CONTENT_LENGTH") or ""
    if declared.isdecimal() and int(declared) > max_bytes:
        raise TooLargeError(too_large)
    return bool(declared)


def _only_file(request: Request) -> bytes:
    files = [file for _, same_name in request.FILES.lists() for file in same_name]
    if len(files) != 1:
        message = ngettext(
            "Send the document as the body, or as one file. This form has {count} file.",
            "Send the document as the body, or as one file. This form has {count} files.",
            len(files),
        )
        raise DocumentError(Fault("", message))
    content: bytes = files[0].read()
    return content
