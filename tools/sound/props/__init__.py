"""Sounds of containers, the shop and the exit gate."""
