"""Sounds of the weapons and tools, with one module for each."""
