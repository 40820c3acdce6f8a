"""Commands, files and what the table draws. Never compiled: mypyc drops the field types that msgspec needs."""
