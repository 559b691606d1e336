"""Generators for every picture in assets/ and levels/tilesets/. Run tools/make-art.

The packages are named by subject. A module's hand-typed pixel grids are at the same path under
grids/, so enemies/bat.py reads grids/enemies/bat.txt.
"""
