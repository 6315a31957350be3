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

from ..common import heavy
from ..common.write_lock import optional_writes
from ..engine.translation import Text, gettext_lazy as _, ngettext
from ..models import Tally

WINDOW_SECONDS = 600


@dataclass(frozen=True, slots=True)
class Limit:
    """`most` requests from one address in each window. `what` names the counter."""

    what: str
    most: int
    message: Text = ""
    is_heavy: bool = False


CREATING = Limit(
    "new forces, games and keys",
    600,
    _("There have been too many new forces, games and keys from your network."),
)
GENERATING = Limit(
    "generated forces",
    1200,
    _("There have been too many generated forces from your network."),
    is_heavy=True,
)
PDFS = Limit("PDFs", 600, _("There have been too many PDFs from your network."), is_heavy=True)
IMPORTING = Limit(
    "imports", 600, _("There have been too many imports from your network."), is_heavy=True
)
CORRECTING = Limit(
    "changes to imports",
    3000,
    _("There have been too many changes to imports from your network."),
    is_heavy=True,
)
SIGNING_IN = Limit(
    "attempts to sign in", 30, _("There have been too many attempts to sign in from your network.")
)


class RateLimitedError(Exception):
    """No view catches it: config.errors answers 429, on a page and in the API alike."""

    def __init__(self, limit: Limit, seconds: int) -> None:
        minutes = math.ceil(seconds / 60)
        wait = ngettext("Try again in {count} minute.", "Try again in {count} minutes.", minutes)
        super().__init__(f"{limit.message} {wait}")
        self.seconds = seconds


def spend(request: HttpRequest, limit: Limit, when: bool = True) -> None:
    """Counts one, or raises RateLimitedError. Call it before the work, outside any transaction.

    Heavy work then waits for its turn, or raises BusyError.
    """
    if when and limit.is_heavy:
        # Its queue still bounds it, so it needn't fail for the sake of a count.
        with optional_writes():
            _count(request, limit)
        heavy.enter(heavy.JOBS)
    elif when:
        _count(request, limit)


def _count(request: HttpRequest, limit: Limit) -> None:
    if not settings.RATE_LIMIT:
        return
    now = int(time.time())
    ends = now - now % WINDOW_SECONDS + WINDOW_SECONDS
    counter = f"{limit.what} {_client_network(request)} {ends}"
    digest = salted_hmac("tally", counter, algorithm="sha256").hexdigest()
    # One UPDATE both checks and counts, so no two processes can take the last one.
    with_room = Tally.objects.filter(digest=digest, count__lt=limit.most)
    if with_room.update(count=F("count") + 1):
        return
    Tally.objects.filter(ends__lt=datetime.fromtimestamp(now - WINDOW_SECONDS, UTC)).delete()
    first = Tally(digest=digest, ends=datetime.fromtimestamp(ends, UTC))
    Tally.objects.bulk_create([first], ignore_conflicts=True)
    if not with_room.update(count=F("count") + 1):
        raise RateLimitedError(limit, ends - now)


def _client_network(request: HttpRequest) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    try:
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False))
    return str(address)
