"""The bot that plans its fleet's turn by search."""
