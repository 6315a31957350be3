"""The owner behind a request, known by a long-lived cookie."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from ..models import Owner, SavedForce
from ..services import owners, tokens

COOKIE = "rivoli_key"
# The longest that browsers allow. Each visit to the home page starts it again.
COOKIE_AGE = 400 * 24 * 60 * 60


class Visitor:
    """Browsing makes no rows: an owner is made only when there is something to save."""

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self.key = request.COOKIES.get(COOKIE, "")
        self.owner = owners.find_owner(self.key)

    def get_or_create_owner(self) -> Owner:
        if self.owner is None:
            self.owner, self.key = owners.create_owner()
        return self.owner

    def join(self, key: str) -> None:
        """Raises UnknownKeyError. A device that has a key keeps it."""
        had_key = self.owner is not None
        self.owner = owners.join(key, self.key)
        if not had_key:
            self.key = key

    def set_cookie(self, response: HttpResponse) -> HttpResponse:
        if self.owner:
            secure = self.request.is_secure()
            response.set_cookie(
                COOKIE, self.key, COOKIE_AGE, secure=secure, httponly=True, samesite="Lax"
            )
        return response


def own_force(request: HttpRequest, id: UUID, or_deleted: bool = False) -> SavedForce:
    """Someone else's force is not found, just as if it did not exist."""
    key = tokens.digest(request.COOKIES.get(COOKIE, ""))
    forces = SavedForce.objects.all() if or_deleted else SavedForce.objects.filter(deleted=None)
    return get_object_or_404(forces.select_related("owner"), pk=id, owner__keys=key)
