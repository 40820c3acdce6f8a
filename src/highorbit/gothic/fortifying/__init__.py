"""Obtaining planetary defences and placing them, as the first step of the set-up."""
