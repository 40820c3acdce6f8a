"""The campaign of the rulebook: commanders fight over a sub-sector, and the most renowned wins."""
