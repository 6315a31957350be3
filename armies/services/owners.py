"""Owners and their secret keys."""

import hashlib
import secrets

from django.db import transaction

from ..models import Key, Owner


def digest(key: str) -> str:
    """A key is 256 random bits, so a fast hash with no salt is enough."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def find_owner(key: str | None) -> Owner | None:
    return Owner.objects.filter(keys=digest(key)).first() if key else None


@transaction.atomic
def create_owner() -> tuple[Owner, str]:
    owner = Owner.objects.create()
    return owner, _add_key(owner)


def _add_key(owner: Owner) -> str:
    key = secrets.token_urlsafe(32)
    Key.objects.create(digest=digest(key), owner=owner)
    return key
