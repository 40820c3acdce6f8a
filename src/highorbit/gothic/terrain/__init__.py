"""Celestial phenomena and low orbit, one kind to a file."""
