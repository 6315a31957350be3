"""Owners and their secret keys."""

from django.db import transaction
from django.db.models import ManyToOneRel

from ..models import Key, Owner
from . import collections, tokens


class UnknownKeyError(Exception):
    """The key opens nothing, perhaps because it has just been replaced."""


def find_owner(key: str | None) -> Owner | None:
    return Owner.objects.filter(keys=tokens.digest(key)).first() if key else None


@transaction.atomic
def create_owner() -> tuple[Owner, str]:
    owner = Owner.objects.create()
    return owner, _add_key(owner)


@transaction.atomic
def join(key: str, own_key: str) -> Owner:
    """Gives `key`'s owner all that belongs to `own_key`, if anything does. Both keys then work."""
    kept = _locked_owner(key, own_key)
    joined = find_owner(own_key)
    if joined and joined != kept:
        collections.merge(kept, joined)
        for relation in Owner._meta.get_fields(include_hidden=True):
            if isinstance(relation, ManyToOneRel):
                rows, field = relation.field.model._base_manager, relation.field.name
                rows.filter(**{field: joined}).update(**{field: kept})
        joined.delete()
    return kept


@transaction.atomic
def another_key(key: str) -> str:
    return _add_key(_locked_owner(key))


@transaction.atomic
def keep_only(key: str) -> None:
    """Ends every other key of this key's owner."""
    _locked_owner(key).keys.exclude(digest=tokens.digest(key)).delete()


def _locked_owner(key: str, *others: str) -> Owner:
    """Locks the owners of all these keys, in one order, and only then sees whose `key` is."""
    held = Key.objects.filter(digest__in=map(tokens.digest, (key, *others))).values("owner")
    list(Owner.objects.filter(pk__in=held).order_by("pk").select_for_update())
    owner = find_owner(key)
    if owner is None:
        raise UnknownKeyError
    return owner


def _add_key(owner: Owner) -> str:
    key = tokens.random(tokens.KEY)
    Key.objects.create(digest=tokens.digest(key), owner=owner)
    return key
