"""Caches whose keys or values hold a rulebook. Each would keep old editions in memory."""

from collections.abc import Callable
from functools import _lru_cache_wrapper, lru_cache
from typing import Any, TypeVar

T = TypeVar("T")

_caches: list[Any] = []


def edition_cache(maxsize: int) -> Callable[[Callable[..., T]], "_lru_cache_wrapper[T]"]:
    """An `lru_cache` that `clear_edition_caches` empties."""

    def decorate(function: Callable[..., T]) -> "_lru_cache_wrapper[T]":
        _caches.append(cached := lru_cache(maxsize)(function))
        return cached

    return decorate


def clear_edition_caches() -> None:
    for cache in _caches:
        cache.cache_clear()
