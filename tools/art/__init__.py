"""Generators for every picture in assets/ and levels/tilesets/. Run tools/make-art."""
