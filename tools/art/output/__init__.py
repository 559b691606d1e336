"""Writers for the files that the game and Tiled read: sprite sheets and tilesets."""
