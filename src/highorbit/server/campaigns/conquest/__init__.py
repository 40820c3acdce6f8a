"""What the campaign screen shows of the conquest campaign."""
