"""The skills, refits and gifts that ships earn in a campaign. `data/refits.toml` has their options."""
