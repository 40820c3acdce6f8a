"""Set-up and victory, one scenario to a file."""
