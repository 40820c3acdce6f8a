"""The computer players of the conquest campaign. They get views only."""
