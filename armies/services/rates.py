"""Rate limits on what anyone can do without an account. The database keeps the count."""

import math
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from ..engine import words
from ..models import Tally

SECONDS = 600


@dataclass(frozen=True, slots=True)
class Limit:
    """At most `most` of `what` from one address, in each stretch of SECONDS."""

    what: str
    most: int


CREATING = Limit("new forces, games and keys", 600)
GENERATING = Limit("generated forces", 1200)
PDFS = Limit("PDFs", 600)
IMPORTING = Limit("imports", 600)
SIGNING_IN = Limit("attempts to sign in", 30)


class RateLimitedError(Exception):
    """No view catches it: config.errors answers 429, on a page and in the API alike."""

    def __init__(self, limit: Limit, seconds: int) -> None:
        wait = words.counted(math.ceil(seconds / 60), "minute")
        super().__init__(
            f"There have been too many {limit.what} from your network. Try again in {wait}."
        )
        self.seconds = seconds


def spend(request: HttpRequest, limit: Limit, when: bool = True) -> None:
    """Counts one, or raises RateLimitedError. Call it before the work, outside any transaction."""
    if not (when and settings.RATE_LIMIT):
        return
    now = int(time.time())
    ends = now - now % SECONDS + SECONDS
    counted = f"{limit.what} {_caller(request)} {ends}"
    digest = salted_hmac("tally", counted, algorithm="sha256").hexdigest()
    # One UPDATE both checks and counts, so no two processes can take the last one.
    with_room = Tally.objects.filter(digest=digest, count__lt=limit.most)
    if with_room.update(count=F("count") + 1):
        return
    Tally.objects.filter(ends__lt=datetime.fromtimestamp(now - SECONDS, UTC)).delete()
    first = Tally(digest=digest, ends=datetime.fromtimestamp(ends, UTC))
    Tally.objects.bulk_create([first], ignore_conflicts=True)
    if not with_room.update(count=F("count") + 1):
        raise RateLimitedError(limit, ends - now)


def _caller(request: HttpRequest) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    try:
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False))
    return str(address)
