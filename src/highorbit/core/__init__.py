"""What every ruleset shares: dice, geometry, commands, questions, events and the game record."""
