"""The part of the table that each chapter of the rules supplies."""
