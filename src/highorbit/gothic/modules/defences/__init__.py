"""How planetary defences fight."""
