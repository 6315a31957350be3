"""The routes that every game has. Their names begin with that of its links."""

from typing import Any

from django.urls import URLPattern, path

from .links import PlayerLinks
from .views import HostContext, LivePageView, delete, host, replace_link


def host_urls(
    links: PlayerLinks[Any], template: str, after_delete: str, more: HostContext | None = None
) -> list[URLPattern]:
    page = {"links": links, "template": template, "more": more}
    forms = {"links": links, "after_delete": after_delete}
    return [
        path("<uuid:id>/", host, page, name=f"{links.name}-host"),
        path("<uuid:id>/delete/", delete, forms),
        path("<uuid:id>/links/<slug:seat>/", replace_link, forms),
    ]


def player_urls(view: type[LivePageView[Any]], tap: str) -> list[URLPattern]:
    name, tap_view = view.links.name, view.as_view(http_method_names=["post"])
    return [
        path("play/<token>/", view.as_view(), name=view.links.page),
        path("play/<token>/poll/", view.as_view(is_poll=True), name=f"{name}-poll"),
        path(f"play/<token>/{tap}/", tap_view, name=f"{name}-{tap}"),
    ]
