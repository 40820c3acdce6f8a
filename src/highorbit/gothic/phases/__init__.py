"""The four phases of a turn, and the deployment before the first."""
