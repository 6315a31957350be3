"""One owner on several devices: the private link, joining by it, and replacing the key."""

from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from ..common.decorators import no_store
from ..engine.collection.wording import total_of
from ..engine.translation import gettext as _, ngettext
from ..forms import UNKNOWN_KEY, JoinForm
from ..models import Owner, SavedForce
from ..services import collections, forces, owners, rates
from ..web.visitors import Visitor

MAX_TITLES = 5


@require_safe
@no_store
def index(request: HttpRequest) -> HttpResponse:
    visitor = Visitor(request)
    context: dict[str, object] = {"form": JoinForm(label_suffix="")}
    if visitor.owner:
        # A browser sends no fragment to any server, so no proxy can log the key.
        context |= {"key": visitor.key, "path": f"{reverse('join')}#{visitor.key}"}
    return visitor.set_cookie(render(request, "sharing/devices.html", context))


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def join(request: HttpRequest) -> HttpResponse:
    """The first POST only asks. The second, with `confirm`, joins."""
    form = JoinForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        visitor, key = Visitor(request), form.cleaned_data["key"]
        if form.owner == visitor.owner:
            messages.success(request, _("This device already has those forces."))
            return redirect("forces")
        there, here = _forces_of(form.owner), _forces_of(visitor.owner)
        merges = there["collection"] and here["collection"]
        if "confirm" not in request.POST:
            context = {"key": key, "there": there, "here": here, "merges": merges}
            return render(request, "sharing/confirm.html", context)
        try:
            visitor.join(key)
        except owners.UnknownKeyError:
            form.add_error("key", UNKNOWN_KEY)
        else:
            joined = ngettext(
                "Joined. Both devices now have {count} force.",
                "Joined. Both devices now have {count:,} forces.",
                _forces_of(visitor.owner)["count"],
            )
            messages.success(request, joined)
            if merges:
                messages.success(request, _merged(visitor.owner))
            return visitor.set_cookie(redirect("forces"))
    status = 400 if form.is_bound else 200
    return render(request, "sharing/join.html", {"form": form}, status=status)


@require_POST
@no_store
def new_key(request: HttpRequest) -> HttpResponse:
    """The old keys end only once the browser is back with the new one: a reply can be lost."""
    visitor = Visitor(request)
    rates.spend(request, rates.CREATING)
    with suppress(owners.UnknownKeyError):
        visitor.key = owners.another_key(visitor.key)
    return visitor.set_cookie(redirect("sign-out-others", preserve_request=True))


@require_POST
def sign_out_others(request: HttpRequest) -> HttpResponse:
    try:
        owners.keep_only(Visitor(request).key)
    except owners.UnknownKeyError:
        messages.error(
            request,
            _("Nothing was changed: this device has no key, or another device has replaced it."),
        )
    else:
        messages.success(request, _("You have a new key. Every other device is signed out."))
    return redirect("devices")


def _forces_of(owner: Owner | None) -> dict[str, Any]:
    """Enough of one device's forces for the player to recognise them."""
    owned = SavedForce.objects.filter(owner=owner, deleted=None).order_by("-updated")
    count, titles = owned.count(), [forces.title_of(saved) for saved in owned[:MAX_TITLES]]
    collection = total_of(collections.collection_of(owner).counts)
    return {"count": count, "titles": titles, "more": count - len(titles), "collection": collection}


def _merged(owner: Owner | None) -> str:
    return _(
        "The two collections are now one, of {total}. Where both listed a miniature, the larger "
        "count was kept.",
        total=total_of(collections.collection_of(owner).counts),
    )
