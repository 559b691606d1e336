"""Sounds of the menus, and the jingles."""
