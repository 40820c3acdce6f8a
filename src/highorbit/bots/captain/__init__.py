"""A fast opponent that plays by rules of thumb."""
