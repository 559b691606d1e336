"""Sounds of the hazards, with one module for each. Every warning rises in pitch."""
