"""Sub-plots: a twist and a second objective for each side."""
