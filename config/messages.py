"""One-off messages wait for a page that the player will see."""

from typing import Any

from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest

# The service worker sends it when it fetches a page to keep.
BACKGROUND_HEADER = "Rivoli-Background"


class MessageStorage(CookieStorage):
    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(request, *args, **kwargs)
        self.in_background = BACKGROUND_HEADER in request.headers

    def __iter__(self) -> Any:
        """A message is used up by being read."""
        return iter(()) if self.in_background else super().__iter__()
