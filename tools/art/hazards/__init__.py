"""Sprites of the hazards, with one module for each."""
