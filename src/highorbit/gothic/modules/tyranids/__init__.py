"""The Tyranids. `roster` lists their special rules."""
