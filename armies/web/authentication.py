"""`Authorization: Bearer`. The key is the one that a browser's cookie holds."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated
from rest_framework.request import Request

from ..engine.translation import gettext as _
from ..models import Owner
from ..services import owners


class BearerKey(BaseAuthentication):
    """No route reads a cookie, so none needs a CSRF token and all can be open to CORS."""

    def authenticate(self, request: Request) -> tuple[None, Owner] | None:
        scheme, _space, key = request.headers.get("Authorization", "").strip().partition(" ")
        if scheme.lower() != "bearer":
            return None
        if (owner := owners.find_owner(key.strip())) is None:
            raise AuthenticationFailed(_("That key opens nothing. POST to keys/ for a new one."))
        return None, owner

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerKeyScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerKey
    name = "key"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


def owner_of(request: Request) -> Owner:
    owner: object = request.auth
    if not isinstance(owner, Owner):
        raise NotAuthenticated(_("Send `Authorization: Bearer KEY`. POST to keys/ for a key."))
    return owner
