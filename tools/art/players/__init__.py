"""Sprites of the player characters."""
