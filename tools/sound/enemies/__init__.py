"""Sounds of the ordinary enemies, with one module for each.

Each enemy has a pitch range of its own, and every warning rises in pitch.
"""
