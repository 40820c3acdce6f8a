"""Planetary Bombardment: a second game, in inches and D10s. `docs/bombardment.md` has its rules."""
