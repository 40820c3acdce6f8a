"""The HTTP API, its storage, and the browser table that it serves."""
