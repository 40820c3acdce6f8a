"""The Ramilies class star fort."""
