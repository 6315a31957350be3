"""BattleScribe and New Recruit rosters, made with the community's Bolt Action 2 data."""

from .reader import read

__all__ = ["read"]
