"""Sprites of the ordinary enemies, with one module for each."""
