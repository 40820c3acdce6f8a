"""Rules of the rulebook that hang on the hooks like any module, and are in every battle."""
