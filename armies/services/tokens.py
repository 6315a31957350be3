"""The format of every secret that Rivoli hands out: a prefix, then 256 bits in base 32.

Letters and digits survive any chat program, and the prefix lets a log filter know a secret.
"""

import base64
import hashlib
import re
import secrets

from django.utils.crypto import salted_hmac

KEY = "rvk_"
LINK = "rvl_"
LENGTH = 52
# The second branch matches the rest of a token that was broken in two, or lost its prefix.
PATTERN = re.compile(rf"(?i:{KEY}|{LINK})\w+|[a-z2-7]{{24,}}")


def random(prefix: str) -> str:
    return prefix + _base32(secrets.token_bytes(32))


def derived(prefix: str, nonce: str) -> str:
    """The same for as long as SECRET_KEY is, and not to be guessed without it."""
    return prefix + _base32(salted_hmac(prefix, nonce, algorithm="sha256").digest())


def digest(token: str) -> str:
    """With 256 bits to guess, a fast hash with no salt is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _base32(bits: bytes) -> str:
    return base64.b32encode(bits).decode().lower()[:LENGTH]
