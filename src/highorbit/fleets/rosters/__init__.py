"""Rosters from BattleScribe and New Recruit."""
