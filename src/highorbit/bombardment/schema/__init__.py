"""Data files, commands and everything else that is saved or sent. Never compiled."""
