"""The tilesets in levels/tilesets/, with one package for each area."""
