"""Secret links. A subject is the id of any saved thing, and a role says what its holder may do."""

import secrets
from uuid import UUID

from django.utils.crypto import salted_hmac

from ..models import Link
from . import tokens

READ = "read"


def make(subject: UUID, role: str) -> str:
    """Gives the link's token: the same one each time, until it is revoked."""
    nonce = secrets.token_hex(32)
    link, _ = Link.objects.get_or_create(
        subject=subject,
        role=role,
        signer=salted_hmac("link signer", "", algorithm="sha256").hexdigest(),
        defaults={"nonce": nonce, "digest": tokens.digest(tokens.derived(tokens.LINK, nonce))},
    )
    return tokens.derived(tokens.LINK, link.nonce)


def token_of(link: Link) -> str:
    """Its own token, which dies with it. Under a new SECRET_KEY, another for the same role."""
    token = tokens.derived(tokens.LINK, link.nonce)
    return token if tokens.digest(token) == link.digest else make(link.subject, link.role)


def find(subject: UUID, role: str) -> str | None:
    """The token, if the link has been made.

    Under a new SECRET_KEY the old token still opens but can't be shown, so a second one joins it.
    """
    made = Link.objects.filter(subject=subject, role=role).exists()
    return make(subject, role) if made else None


def resolve(token: str, *roles: str) -> Link | None:
    """A route names the roles that it serves, so that no other link can open it."""
    return Link.objects.filter(digest=tokens.digest(token), role__in=roles).first()


def resolve_prefixed(token: str, prefix: str) -> Link | None:
    """For a route whose roles are not known in advance, but all begin alike."""
    return Link.objects.filter(digest=tokens.digest(token), role__startswith=prefix).first()


def revoke(subject: UUID, role: str) -> None:
    Link.objects.filter(subject=subject, role=role).delete()
