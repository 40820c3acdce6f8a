"""Messages, stored formats and errors. Never compiled: mypyc drops the field types that msgspec needs."""
