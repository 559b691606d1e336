"""Sprites of visual effects."""
