"""The objects that wire a level: switches, plates, doors, barricades, characters and keys."""
