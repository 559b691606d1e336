"""Sprites of the bosses, with one module for each."""
