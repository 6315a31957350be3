"""Keeps keys and links out of the log."""

import logging

from armies.services.tokens import PATTERN


class Redact(logging.Filter):
    """Knows a secret by its shape, so a new route needs nothing here. Put it on every handler."""

    def filter(self, record: logging.LogRecord) -> bool:
        try:
            message = record.getMessage()
        except Exception:
            # An error in a filter, unlike one in a handler, would reach the code that logged.
            message = f"{record.msg} % {record.args}"
        record.msg, record.args = redacted(message), ()
        if record.exc_info:
            record.exc_text = redacted(logging.Formatter().formatException(record.exc_info))
        return True


def redacted(text: str) -> str:
    return PATTERN.sub("[secret]", text)
