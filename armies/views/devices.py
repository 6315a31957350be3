"""One owner on several devices: the private link, joining by it, and replacing the key."""

from contextlib import suppress
from dataclasses import dataclass

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from ..common.decorators import no_store
from ..engine import words
from ..models import Owner, SavedForce
from ..services import owners, rates, tokens
from ..web.visitors import Visitor

NAMES_SHOWN = 5
NOT_A_KEY = f"That is not a private link or a key. Both hold a code that starts with {tokens.KEY}."
READ_ONLY = (
    "That link only shows one force. For the private link, open My forces on your other device "
    "and choose “Use on another device”."
)
CUT_SHORT = "That key is cut short. Copy the whole link again."
UNKNOWN = (
    "That key opens no forces here. It may be mistyped, replaced since, or from another Rivoli "
    "site. Get the link again from your other device."
)
SIGNED_OUT = "Nothing was changed: this device has no key, or another device has replaced it."


class JoinForm(forms.Form):
    key = forms.CharField(
        label="Private link or key",
        error_messages={"required": "Paste the private link or the key."},
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
        ),
    )
    owner: Owner | None = None

    def clean_key(self) -> str:
        """Finds the key in whatever was pasted, even if an email has broken the line."""
        text = "".join(self.cleaned_data["key"].split()).lower()
        _, prefix, rest = text.partition(tokens.KEY)
        if not prefix:
            raise forms.ValidationError(READ_ONLY if tokens.LINK in text else NOT_A_KEY)
        if len(rest) < tokens.LENGTH:
            raise forms.ValidationError(CUT_SHORT)
        key = prefix + rest[: tokens.LENGTH]
        self.owner = owners.find_owner(key)
        if self.owner is None:
            raise forms.ValidationError(UNKNOWN)
        return key


@dataclass(frozen=True, slots=True)
class Holding:
    """Enough of one device's forces for the player to know them."""

    count: int
    titles: list[str]

    @classmethod
    def of(cls, owner: Owner | None) -> "Holding":
        owned = SavedForce.objects.filter(owner=owner, deleted=None).order_by("-updated")
        return cls(owned.count(), [saved.force.title for saved in owned[:NAMES_SHOWN]])

    @property
    def more(self) -> int:
        return self.count - len(self.titles)


@require_safe
@no_store
def index(request: HttpRequest) -> HttpResponse:
    visitor = Visitor(request)
    context: dict[str, object] = {"form": JoinForm(label_suffix="")}
    if visitor.owner:
        # A browser sends no fragment to any server, so no proxy can log the key.
        context |= {"key": visitor.key, "path": f"{reverse('join')}#{visitor.key}"}
    return visitor.remember(render(request, "sharing/devices.html", context))


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def join(request: HttpRequest) -> HttpResponse:
    """The first POST only asks. The second, with `confirm`, joins."""
    form = JoinForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        visitor, key = Visitor(request), form.cleaned_data["key"]
        if form.owner == visitor.owner:
            messages.success(request, "This device already has those forces.")
            return redirect("forces")
        if "confirm" not in request.POST:
            there, here = Holding.of(form.owner), Holding.of(visitor.owner)
            context = {"key": key, "there": there, "here": here}
            return render(request, "sharing/confirm.html", context)
        try:
            visitor.join(key)
        except owners.UnknownKeyError:
            form.add_error("key", UNKNOWN)
        else:
            total = words.counted(Holding.of(visitor.owner).count, "force")
            messages.success(request, f"Joined. Both devices now have {total}.")
            return visitor.remember(redirect("forces"))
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
    return visitor.remember(redirect("sign-out-others", preserve_request=True))


@require_POST
def sign_out_others(request: HttpRequest) -> HttpResponse:
    try:
        owners.keep_only(Visitor(request).key)
    except owners.UnknownKeyError:
        messages.error(request, SIGNED_OUT)
    else:
        messages.success(request, "You have a new key. Every other device is signed out.")
    return redirect("devices")
