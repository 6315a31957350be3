"""The released address of `say`."""

from armies.common.console import say

__all__ = ["say"]
