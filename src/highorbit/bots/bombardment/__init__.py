"""Computer players for Planetary Bombardment."""
