"""Alembic's scripts, which bring a database up to date when the server starts."""
