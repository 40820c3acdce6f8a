"""What the bots know about each chapter of the rules beyond moving and shooting."""
