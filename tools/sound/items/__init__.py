"""Sounds of loot, power-ups and relics."""
