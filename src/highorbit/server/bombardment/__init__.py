"""The games of Planetary Bombardment."""
