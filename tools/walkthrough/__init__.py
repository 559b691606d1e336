"""A simple player for the graveyard, which sees only what a script's `state` prints."""
