"""BattleScribe and New Recruit rosters, made with the community's Bolt Action 2 data."""

from .reading import read

__all__ = ["read"]
