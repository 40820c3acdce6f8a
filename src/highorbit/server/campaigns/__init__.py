"""Campaigns of any ruleset, behind one set of routes and one screen."""
