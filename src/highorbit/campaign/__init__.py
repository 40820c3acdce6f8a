"""Campaigns. What they share is here: the register of ships, engagements and their outcomes, and reports."""
