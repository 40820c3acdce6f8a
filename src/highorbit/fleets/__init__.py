"""Fleets: the stock ones, and those that players write."""
