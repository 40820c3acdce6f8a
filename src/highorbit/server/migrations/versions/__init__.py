"""One script for each version of the database. A released one is never edited."""
