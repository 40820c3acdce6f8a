"""What the browser draws of a bombardment. Never compiled."""
