"""Synthesises the game's sound effects and music. The same code always gives the same files."""
