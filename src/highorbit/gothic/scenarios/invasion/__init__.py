"""Invasion, in which mission cards bring both the forces and the objectives."""
