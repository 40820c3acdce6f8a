"""Odds, and batches of games between bots."""
