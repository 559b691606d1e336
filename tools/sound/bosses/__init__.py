"""Sounds of the bosses, with one module for each.

A boss is hit many times a second, so its hurt sound is its only quiet one.
"""
