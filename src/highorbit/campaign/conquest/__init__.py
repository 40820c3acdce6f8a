"""The conquest campaign: a hex map, an economy, and battles that carry over."""
