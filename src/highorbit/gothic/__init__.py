"""The Battlefleet Gothic ruleset. `rules.new_game` starts a battle."""
