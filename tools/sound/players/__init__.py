"""Sounds of the player characters."""
