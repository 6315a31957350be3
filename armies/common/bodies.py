"""A request's JSON, whatever its Content-Type claims: curl calls everything a form."""

from typing import Any

from rest_framework.request import Request

from ..engine.document import DocumentError, Fault, TooLargeError, decode_json, limits


def posted_json(request: Request) -> Any:
    """Used in place of `request.data`, which takes an empty or chunked body for `{}`."""
    declared = request.META.get("CONTENT_LENGTH") or ""
    if declared.isdecimal() and int(declared) > limits.BYTES:
        raise TooLargeError
    if request.content_type.startswith("multipart/form-data"):
        return decode_json(_only_file(request))
    if not declared and request.META.get("wsgi.input_terminated"):
        # Django reads nothing of a body whose length was not declared.
        return decode_json(request.META["wsgi.input"].read(limits.BYTES + 1))
    return decode_json(request.body)


def _only_file(request: Request) -> bytes:
    files = [file for _, same_name in request.FILES.lists() for file in same_name]
    if len(files) != 1:
        message = (
            f"Send the document as the body, or as one file. This form has {len(files)} files."
        )
        raise DocumentError(Fault("", message))
    content: bytes = files[0].read()
    return content
