"""Sprites of the players' weapons and their projectiles."""
