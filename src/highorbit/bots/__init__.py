"""Computer players. `roster.make_bot` makes one by name."""
