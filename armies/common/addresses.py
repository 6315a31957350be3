"""The full address of a page, for handing to another device."""

import re

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

UUID_PATTERN = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
THIS_COMPUTER = re.compile(r"localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]")


def url_to_share(request: HttpRequest, path: str) -> str:
    if settings.NETWORK_URL and _is_local(request):
        return f"{settings.NETWORK_URL}{path}"
    return request.build_absolute_uri(path)


def only_works_here(request: HttpRequest) -> bool:
    return _is_local(request) and not settings.NETWORK_URL


def _is_local(request: HttpRequest) -> bool:
    return bool(THIS_COMPUTER.fullmatch(split_domain_port(request.get_host())[0]))
