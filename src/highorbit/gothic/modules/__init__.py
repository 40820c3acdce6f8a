"""Special rules, each a module on the hooks."""
