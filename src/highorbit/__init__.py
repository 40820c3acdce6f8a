"""A referee, a browser table and a computer opponent for Battlefleet Gothic."""
