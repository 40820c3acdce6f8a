"""Trains the admiral's foresight. See docs/bots.md."""
