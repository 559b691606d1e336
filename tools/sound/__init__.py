"""Synthesises the game's sound effects and music. The same code always gives the same files.

The packages are named by subject. Add a new module to catalogue.py.
"""
