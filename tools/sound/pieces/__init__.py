"""The music: one module for each piece, with its notes and their arrangement."""
