"""Sprites of containers, market objects and level exits. Static scenery is in art.tilesets."""
