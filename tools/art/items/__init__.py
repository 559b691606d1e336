"""Sprites of the items that a player picks up."""
